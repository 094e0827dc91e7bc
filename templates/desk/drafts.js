// A draft for each open slot: where it starts from, and what it becomes in an order file.

import { changedPolicies, kindOf, split, tidyOrder, tidyText, tidyValue } from "./menu.js";
import { roundsOf } from "./riders.js";
import { get } from "./site.js";
import { say } from "./words.js";

/**
 * The menu's suggestions, except those that would push aside an order that the player has planned or set to repeat.
 * @param {{menu: Menu, report: PrivateReport}} work
 * @returns {Draft}
 */
export function emptyDraft({ menu, report }) {
  const due = report.repeating
    .map(split)
    .filter(([id, values]) => kindOf(menu, id) && roundsOf(menu, values)[0] <= (menu.round ?? 0));
  const orders = (menu.starter ?? []).filter((order) => !due.some(([id, { round }]) => round || id in order));
  return { speech: "", orders: structuredClone(orders), policies: {}, letters: [], cancel: [] };
}

/** The draft as an order file, without whatever is empty, unchanged or does not apply. @param {Work} work */
export function orderFile({ menu, draft }) {
  const policies = changedPolicies(menu, draft.policies).map((field) => [
    field.id,
    tidyValue(menu, field, draft.policies[field.id]),
  ]);
  const letters = draft.letters.map(({ to, text = "", sealed }) =>
    sealed ? { to, sealed } : { to, text: tidyText(text, true) },
  );
  const file = {
    speech: tidyText(draft.speech, true),
    orders: draft.orders.map((order) => tidyOrder(menu, order)),
    policies: Object.fromEntries(policies),
    letters: letters.filter((letter) => letter.sealed || letter.text),
    cancel: draft.cancel,
    to_master: tidyText(draft.to_master ?? "", true),
  };
  /** @type {Partial<Draft>} */
  const given = Object.fromEntries(Object.entries(file).filter(([, part]) => Object.keys(part).length));
  return draft.away === undefined ? given : { ...given, away: draft.away };
}

/** Equal for drafts that would say the same. @param {Work} work */
export function fingerprint(work) {
  return JSON.stringify(orderFile(work));
}

/** The draft that a fingerprint was taken of. @param {string} print @returns {Draft} */
export function draftFrom(print) {
  return { speech: "", orders: [], policies: {}, letters: [], cancel: [], ...JSON.parse(print) };
}

/** Whether the form says what the fingerprint does, even if the menu has changed since. @param {Work} work @param {string | undefined} print */
export function says(work, print) {
  if (print === undefined || work.unread !== undefined) return false;
  return fingerprint(work) === fingerprint({ ...work, draft: draftFrom(print) });
}

/** Asks before it loses anything the player wrote. @param {Work} work @param {Draft} next */
export function replaceDraft(work, next) {
  const now = fingerprint(work);
  const safe = [emptyDraft(work), next].map((draft) => fingerprint({ ...work, draft }));
  const adds =
    !work.draft.orders.length &&
    next.speech === work.draft.speech &&
    next.to_master === work.draft.to_master &&
    next.away === work.draft.away &&
    next.letters === work.draft.letters;
  const loses = work.unread !== undefined || !(adds || safe.includes(now));
  if (loses && !confirm(say("form.replace_sure"))) return false;
  work.draft = structuredClone(next);
  work.unread = undefined;
  work.save();
  return true;
}

/** What one of the player's envelopes says. @param {Work} work @param {Held} held */
export async function readHeld(work, held) {
  const [{ openEnvelope }, { draftOf }] = await Promise.all([
    import("./own-envelope.js"),
    import("./canonical.js"),
  ]);
  const plain = await openEnvelope(work.session.key, await (await get(held.file)).text());
  return { plain, ...draftOf(plain, work.menu) };
}
