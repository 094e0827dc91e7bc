// What a conversation and the hall share: a column of messages, those on their way, and a place to write.

import { ATTACHMENTS, drawAttachment, moduleOf } from "./attachments.js";
import { attempt, button, fill, form, h, hint, labelled, note, outlet, prose } from "./dom.js";
import { leftToday, outgoingState, send } from "./outbox.js";
import { MASTER } from "./parcel.js";
import { recall, remember } from "./post-memory.js";
import { playerName } from "./report.js";
import { lang, say } from "./words.js";

const AT_A_TIME = 20;
const QUOTED = 70;
const FEW_LEFT = 3;

/** @param {Campaign} campaign @param {string} sender */
export function senderName(campaign, sender) {
  return sender === MASTER ? say("post.master") : playerName(campaign, sender);
}

/** @param {string | number} time */
export function shortMoment(time) {
  return new Date(time).toLocaleString(lang, {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
}

/** @param {Pick<OpenedLetter, "text" | "attachment">} message */
export function firstWords({ text, attachment }) {
  const chars = [...text.replace(/\s+/g, " ")];
  if (!chars.length) return attachment ? say("post.attachment") : "…";
  return chars.slice(0, QUOTED).join("") + (chars.length > QUOTED ? "…" : "");
}

/**
 * @typedef {object} Subject
 * @property {string[]} parties None for the hall.
 * @property {() => OpenedLetter[]} messages Oldest first.
 * @property {(message: OpenedLetter, talk: Talk) => Child} remarks
 * @property {() => string} closed Why nothing can be written here, or "".
 * @property {string} help
 */

/** @param {import("./letterbox.js").Letterbox} box @param {Work[]} works @param {Desk} desk @param {Subject} subject */
export function thread(box, works, desk, subject) {
  const { session } = box;
  const { parties } = subject;
  const kind = parties.length ? "letter" : "speech";
  const [column, extras, limits] = [h("ol", { class: "desk-list desk-thread" }), h("div"), h("div")];
  /** @type {Writing} */
  let draft = recall(session).drafts[String(parties)] ?? { to: parties, text: "" };
  let shown = AT_A_TIME;
  /** @type {HTMLTextAreaElement} */
  const field = h(
    "textarea",
    { id: "post-text", rows: 4, oninput: () => write({ text: field.value }) },
    draft.text,
  );
  /** @type {Talk} */
  const talk = {
    session,
    works,
    desk,
    parties,
    letters: [],
    send: (text, attachment, reply_to) => send(box, desk, { to: parties, text, attachment, reply_to }),
    redraw,
  };

  /** @param {Partial<Writing>} change */
  function write(change) {
    draft = { ...draft, ...change };
    remember(session, ({ drafts }) => {
      if (draft.text || draft.attachment) drafts[String(parties)] = draft;
      else delete drafts[String(parties)];
    });
    if (field.value !== draft.text) field.value = draft.text;
    if ("reply_to" in change || "attachment" in change) drawExtras();
  }

  /** @param {string | undefined} id */
  function quotation(id) {
    const answered = id && talk.letters.find((message) => message.id === id);
    if (!answered) return null;
    const name = h("b", {}, senderName(session.campaign, answered.from));
    return h("p", { class: "desk-quoted" }, name, " ", firstWords(answered));
  }

  /** @param {OpenedLetter} message @param {Child[]} more */
  function bubble(message, ...more) {
    const isOwn = message.from === session.player;
    const name = isOwn ? say("post.you") : senderName(session.campaign, message.from);
    function reply() {
      write({ reply_to: message.inOrders ? "" : message.id });
      field.focus();
    }
    // A player may be called "The master" too, but cannot look like one.
    const voice = isOwn ? "is-own" : message.from === MASTER ? "is-master" : "";
    const canReply = message.id && !isOwn && (message.text || message.attachment) && !subject.closed();
    return h(
      "li",
      { class: `desk-card desk-message ${voice}`, "data-id": message.id },
      h(
        "div",
        { class: "desk-row is-small" },
        h("span", {}, h("b", {}, name), h("small", {}, shortMoment(message.time))),
        canReply && button(say("post.reply"), reply),
      ),
      quotation(message.reply_to),
      message.text &&
        (kind === "speech" ? prose(message.text) : h("p", { class: "desk-prose" }, message.text)),
      drawAttachment(message, talk),
      more,
    );
  }

  /** @param {Writing} writing */
  function unsent(writing, time = Date.now()) {
    return { ...writing, id: "", from: session.player, time: new Date(time).toISOString(), entry: 0 };
  }

  /** What was being typed is kept. @param {Writing} writing */
  function edit({ text, attachment = draft.attachment, reply_to }) {
    write({ text: [text, draft.text].filter(Boolean).join("\n\n"), attachment, reply_to });
  }

  function drawExtras() {
    const outcome = outlet();
    /** @param {Child} content @param {Partial<Writing>} without */
    const removable = (content, without) =>
      content &&
      h(
        "div",
        { class: "desk-row is-small" },
        content,
        button(say("post.remove"), () => write(without)),
      );
    const offers = Object.entries(kind === "letter" && !draft.attachment ? ATTACHMENTS : {}).map(
      ([id, { label }]) => {
        const attach = async () =>
          write({ attachment: (await (await moduleOf(id)).compose?.(talk)) ?? undefined });
        return label && button(say(label), () => attempt(outcome, attach));
      },
    );
    fill(
      extras,
      removable(quotation(draft.reply_to), { reply_to: "" }),
      removable(drawAttachment(unsent(draft), talk), { attachment: undefined }),
      offers.some(Boolean) && h("div", { class: "desk-actions is-small" }, offers),
      outcome,
    );
  }

  async function submit() {
    await send(box, desk, draft);
    write({ text: "", attachment: undefined, reply_to: "" });
    column.lastElementChild?.scrollIntoView({ block: "nearest" });
  }

  const label = say(session.campaign.live ? "post.send" : `post.seal_${kind}`);
  const writer = form(submit, label, labelled(say(`post.${kind}`), field, subject.help), extras);

  function redraw() {
    talk.letters = subject.messages();
    const [closed, left] = [subject.closed(), leftToday(box, kind)];
    function showMore() {
      shown += AT_A_TIME;
      redraw();
    }
    const outgoing = recall(session).outbox.filter(({ to }) => String(to) === String(parties));
    fill(
      column,
      talk.letters.length > shown && h("li", {}, button(say("post.earlier"), showMore)),
      talk.letters.slice(-shown).map((message) => bubble(message, subject.remarks(message, talk))),
      outgoing.map((item) => bubble(unsent(item, item.serial), outgoingState(box, desk, item, edit))),
    );
    writer.hidden = Boolean(closed);
    const few = left > 0 ? say("post.left", { count: left }) : say(`error.too_many_${kind}`);
    fill(limits, closed ? note("info", closed) : left <= FEW_LEFT && hint(few));
  }

  /** @param {number} count So many of the latest must be in view. */
  function open(count) {
    shown = Math.max(shown, count);
    redraw();
    drawExtras();
  }
  return { page: [column, limits, writer], open, redraw };
}
