// What a letter may carry beside its text. Each kind has a module that shows it, and may compose it.

import { h, hint, later } from "./dom.js";
import { say, withWords } from "./words.js";

/** @type {Record<string, {label?: string, load: () => Promise<AttachmentModule>}>} `label` names its button. */
export const ATTACHMENTS = {
  exchange: { label: "post.attach_exchange", load: () => offers("exchange") },
  treaty: { label: "post.attach_treaty", load: () => offers("treaty") },
};

/** @param {"exchange" | "treaty"} kind */
async function offers(kind) {
  return (await withWords("treaties", import("./treaty-letter.js"))).offers(kind);
}

/** @type {Map<string, Promise<AttachmentModule>>} */
const modules = new Map();

/** All or none, so that the site's log cannot tell who has been sent an offer. */
export function fetchAttachments() {
  for (const [kind, { load }] of Object.entries(ATTACHMENTS)) {
    if (modules.has(kind)) continue;
    modules.set(kind, load());
    modules.get(kind)?.catch(() => modules.delete(kind));
  }
}

/** @param {string} kind */
export function moduleOf(kind) {
  return modules.get(kind) ?? ATTACHMENTS[kind].load();
}

/** @param {OpenedLetter} letter @param {Talk} talk */
export function drawAttachment(letter, talk) {
  const { attachment } = letter;
  if (!attachment) return null;
  const unknown = () => hint(say("post.attachment_unknown"));
  if (!Object.hasOwn(ATTACHMENTS, attachment.kind)) return unknown();
  const drawn = async () => (await moduleOf(attachment.kind)).render(attachment, letter, talk);
  return h(
    "div",
    { class: "desk-attachment" },
    later(() => drawn().catch(unknown)),
  );
}
