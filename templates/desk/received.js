// The Received tab: the envelope that counts, what it says, and what the host's check made of it.

import { review } from "./checking.js";
import { attempt, button, fill, h, hint, later, note, outlet } from "./dom.js";
import { draftFrom, fingerprint, readHeld, replaceDraft, says } from "./drafts.js";
import { problemLine } from "./fields.js";
import { isSetAside, knownOf, onItsWay, progressOf } from "./progress.js";
import { summary } from "./send.js";
import { heldEnvelopes, isInReview, loadReceipt } from "./site.js";
import { lang, moment, say } from "./words.js";

/** @param {Session} session @param {Held} held */
async function hostCheck(session, held) {
  if (!held.receipt) return note("info", say("received.unchecked"));
  const { orders, problems, away } = await loadReceipt(session, held.receipt);
  const faulty = problems.some((problem) => problem.severity === "error");
  // One who used the form never saw a line, so the order is named instead. Receipts by 1.0.0 name none.
  const lines = problems.map(({ order, line, severity, [lang]: message }) =>
    problemLine({
      message: order ? `${orders[order - 1][lang]}. ${message}` : message,
      warning: severity !== "error",
      line: order === undefined ? line : undefined,
    }),
  );
  const understood = [...orders, ...(away ? [away] : [])].map((order) => h("li", {}, order[lang]));
  return [
    note(faulty ? "error" : "good", say(faulty ? "received.faulty" : "received.sound"), lines),
    understood.length > 0 &&
      h("details", {}, h("summary", {}, say("received.understood")), h("ul", {}, understood)),
  ];
}

/** @param {string} plain */
function numbered(plain) {
  const lines = plain.trimEnd().split("\n");
  const text = lines.map((line, index) => `${String(index + 1).padStart(3)}  ${line}`).join("\n");
  return h("details", {}, h("summary", {}, say("received.text")), h("pre", { class: "desk-code" }, text));
}

/** @param {Work} work @param {Desk} desk @param {Held} held */
async function counted(work, desk, held) {
  const { plain, draft, partly } = await readHeld(work, held);
  // What was sealed here still has the text of its letters.
  const known = knownOf(work, held);
  const said = { ...work, draft: known ? draftFrom(known.says) : draft };
  // A revision on its way will replace these orders, so it is the one to go on from.
  const travelling = onItsWay(work);
  const newest = travelling ? draftFrom(travelling.draft) : said.draft;

  function markFinal() {
    if (!replaceDraft(work, newest)) return;
    work.final = true;
    desk.go("send");
  }

  const revise = () => replaceDraft(work, newest) && desk.go("orders");
  const markable = !isInReview(work) && (travelling ? !travelling.final : !held.final && (known || !partly));
  const standing = isInReview(work) ? "closed" : held.final ? "final" : "held";
  const counts = say(`received.${standing}`, { time: moment(held.serial) });
  const current = progressOf(work) === "held" && !travelling && !work.session.campaign.stale;
  return [
    work.rejected !== held.serial && note(current ? "good" : "info", counts),
    later(() => hostCheck(work.session, held)),
    summary(said, review(said).problems),
    partly && note("warning", say("received.partly")),
    numbered(plain),
    !says(work, fingerprint(said)) && !travelling && note("info", say("received.differs")),
    h(
      "div",
      { class: "desk-actions" },
      button(say("received.revise"), revise),
      markable && button(say("received.mark_final"), markFinal),
    ),
  ];
}

/** @param {Work} work @param {Desk} desk */
function notHeld(work, desk) {
  const travelling = onItsWay(work);
  if (travelling?.accepted) return note("info", say("received.accepted"));
  if (!travelling && !isSetAside(work)) return null;
  const why = travelling
    ? say("received.on_its_way", { time: moment(travelling.serial) })
    : say("received.set_aside");
  return note(
    "warning",
    h("p", {}, why),
    button(say("received.deliver"), () => desk.go("send")),
  );
}

/** @param {Work} work @param {Desk} desk */
export function receivedTab(work, desk) {
  const page = h("div");
  const outcome = outlet();
  const again = h(
    "p",
    {},
    button(say("received.look"), () => attempt(outcome, lookAgain)),
  );

  async function lookAgain() {
    await desk.refresh();
    // News from the site draws the tab anew.
    if (!page.isConnected) return;
    draw();
    fill(outcome, hint(say("received.looked", { time: moment(work.session.campaign.seen) })));
  }

  function draw() {
    const [held, ...older] = heldEnvelopes(work.session, work.slot);
    const missing = notHeld(work, desk);
    fill(
      page,
      h("h2", {}, say("received.title")),
      missing,
      held ? later(() => counted(work, desk, held)) : !missing && note("info", say("received.nothing")),
      older.length > 0 &&
        hint(say("received.older", { times: older.map(({ serial }) => moment(serial)).join("; ") })),
      again,
      outcome,
    );
  }

  fill(page, h("h2", {}, say("received.title")), again, outcome);
  attempt(outcome, lookAgain);
  return page;
}
