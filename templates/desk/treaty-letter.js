// An offer attached to a letter. It is the sender's order; accepting puts its mirror image in the reader's draft.

import { fill, h, hint } from "./dom.js";
import { answerTo, consent, drawTerms, sameDeal, workFor, writeDeal } from "./treaty-terms.js";
import { say } from "./words.js";

/** @param {Attachment} attachment @param {OpenedLetter} letter @param {Talk} talk @returns {Child} */
function render({ kind, terms }, letter, talk) {
  const { campaign, player } = talk.session;
  const work = workFor(talk.works, kind);
  if (!work) return hint(say(`deal.not_now_${kind}`));
  const order = answerTo(work, kind, letter.from, terms);
  const isOwn = letter.from === player;
  const isOld = letter.id && campaign.reports.slice(letter.entry + 1).some((one) => one.answered[player]);
  const state = h("div");
  /** Only a live host takes a letter with no further step. */
  const tellSender = () => !isOwn && campaign.live && talk.send(say("deal.accepted"), undefined, letter.id);
  const changed = () => {
    const label = say(isOwn ? "deal.give_again" : "deal.accept");
    fill(state, consent(work, talk.desk, order, { label, changed, given: tellSender }));
  };
  if (isOld)
    fill(state, hint(say(sameDeal(work, work.report.last_orders, order) ? "deal.played" : "deal.old")));
  else if (letter.id) changed();
  else fill(state, hint(say("deal.attached")));
  return h("div", { class: "desk-deal" }, drawTerms(work, order), state);
}

/** @param {"exchange" | "treaty"} kind @returns {AttachmentModule} */
export function offers(kind) {
  /** @param {Talk} talk */
  async function compose(talk) {
    const written = await writeDeal(talk.works, kind, talk.parties);
    talk.desk.restate();
    // Where the goods come from is the sender's own business.
    return written && { kind, terms: { ...written, land: undefined } };
  }
  return { render, compose };
}
