// The Send tab: a last look at the draft, and the button that sends it.

import { hasErrors, review } from "./checking.js";
import { delivery } from "./deliver.js";
import { describeAbsence, describeInForce, describeOrder, describeValue } from "./describe.js";
import { button, checkbox, fill, h, hint, later, note } from "./dom.js";
import { fingerprint, orderFile } from "./drafts.js";
import { problemLine } from "./fields.js";
import { sendWarnings } from "./forecast.js";
import { changedPolicies } from "./menu.js";
import { lastArrived, newestSent, onItsWay, progressOf, recordSending, staleAddressees } from "./progress.js";
import { playerName } from "./report.js";
import { makeEnvelope, sealLetter } from "./sealing.js";
import { heldEnvelopes, isInReview } from "./site.js";
import { unreadNotice } from "./text.js";
import { treatySignatures } from "./treaty-signing.js";
import { fieldKey, Refusal, say, titleOf } from "./words.js";

/** A draft in words, with its problems. @param {Work} work @param {Review["problems"]} problems */
export function summary(work, problems) {
  const { session, report, menu, draft } = work;
  const file = orderFile(work);
  /** @param {unknown} subject @param {Child[]} content */
  const line = (subject, ...content) => h("li", {}, content, problems.get(subject)?.map(problemLine));
  /** @param {string} label @param {string | undefined} text */
  const quoted = (label, text) => [h("b", {}, label), text && h("p", { class: "desk-prose" }, text)];
  const lines = [
    report.repeating.map((order, index) => {
      const key = draft.cancel.includes(index + 1) ? "send.stopped" : "send.repeated";
      return line(order, say(key, { order: describeInForce(work, index) }));
    }),
    draft.orders.map((order) => line(order, describeOrder(work, order))),
    draft.away === undefined ? [] : [line("away", describeAbsence(draft.away))],
    changedPolicies(menu, draft.policies).map((field) => {
      const value = describeValue(work, field, draft.policies[field.id]) || "—";
      return line(field, `${titleOf(work.words, fieldKey(field))}: ${value}`);
    }),
    file.speech ? [line("speech", quoted(say("send.speech"), file.speech))] : [],
    file.to_master ? [line("to_master", quoted(say("form.to_master"), file.to_master))] : [],
    draft.letters
      .filter((letter) => letter.sealed || letter.text?.trim())
      .map((letter) =>
        line(
          letter,
          quoted(say("form.letter_to", { name: playerName(session.campaign, letter.to) }), letter.text),
        ),
      ),
  ].flat();
  return lines.length ? h("ul", { class: "desk-summary" }, lines) : h("p", {}, say("send.empty"));
}

/** Whom each of the draft's letters would be sealed to. @param {Work} work */
function addresseesKeys(work) {
  const { seats } = work.session.campaign;
  const letters = orderFile(work).letters ?? [];
  for (const { to } of letters)
    if (!Object.hasOwn(seats, to)) throw new Refusal("no_addressee", { name: to });
  return Object.fromEntries(letters.filter((letter) => !letter.sealed).map(({ to }) => [to, seats[to].age]));
}

/**
 * The draft in an envelope. One that is on its way is given again, so that two routes make one parcel.
 * @param {Work} work @param {boolean} final @returns {Promise<Sealed>}
 */
async function seal(work, final) {
  const { session, slot } = work;
  const { campaign, key, player } = session;
  const { host, envelope_format: format } = campaign;
  const [travelling, keys] = [onItsWay(work), addresseesKeys(work)];
  if (progressOf(work) === "sealed" && travelling?.final === final && travelling.host === host)
    return travelling;
  const [file, draft] = [orderFile(work), fingerprint(work)];
  /** @param {Letter} letter */
  const sealed = async ({ to, text = "", sealed: armour }) => ({
    to,
    sealed: armour ?? (await sealLetter(text, [keys[to], key.age], format)),
  });
  const letters = file.letters && (await Promise.all(file.letters.map(sealed)));
  const serial = Math.max(Date.now(), lastArrived(work) + 1, (work.sealed?.serial ?? 0) + 1);
  const address = { campaign: campaign.id, slot, player, serial, final };
  const envelope = await makeEnvelope(
    key,
    host,
    address,
    { ...file, letters, ...treatySignatures(work, file.orders) },
    format,
  );
  return { ...envelope, serial, draft, final, host, keys };
}

/** @param {Work} work */
function sentAsFinal(work) {
  return (onItsWay(work) ?? heldEnvelopes(work.session, work.slot)[0])?.final ?? false;
}

/** Why these orders need sending although some were sent before. @param {Work} work */
function reasonToSend(work) {
  const { campaign } = work.session;
  const state = progressOf(work);
  if (state === "letter") {
    const names = staleAddressees(campaign, newestSent(work)).map((to) => playerName(campaign, to));
    return note("warning", say("send.new_key", { name: names.join(", ") }));
  }
  if (state === "set_aside") return note("warning", say("received.set_aside"));
  return (state === "edited" || state === "other") && note("info", say("send.replaces"));
}

/** @param {Work} work @param {Desk} desk */
export function sendTab(work, desk) {
  const back = button(say("send.back"), () => desk.go("orders"));
  if (isInReview(work)) return button(say("send.see_received"), () => desk.go("received"));
  if (work.unread !== undefined) return [unreadNotice(work, () => desk.go("send")), back];
  const { session, slot } = work;
  const { problems } = review(work);
  const faulty = hasErrors([...problems.values()].flat());
  const awaiting = session.campaign.step?.awaiting ?? {};
  const alone = Object.keys(awaiting).length === 1 && awaiting[session.player] === slot;
  const [reason, sending] = [h("div"), h("div")];
  let final = work.final ?? (["held", "sealed"].includes(progressOf(work)) && sentAsFinal(work));

  const isDelivered = () => progressOf(work) === "held" && final === sentAsFinal(work);
  const delivered = () =>
    note(
      session.campaign.stale ? "info" : "good",
      h("p", { role: "status" }, say(final ? "send.delivered_final" : "send.delivered")),
      button(say("send.see_received"), () => desk.go("received")),
    );

  // Sealed before the tap, since a phone lets only the tap itself open another app or copy a text.
  async function prepare() {
    await desk.refresh();
    // News from the site draws the tab anew.
    if (!sending.isConnected) return null;
    fill(reason, reasonToSend(work));
    if (isDelivered()) return delivered();
    const sealed = await seal(work, final);
    /** @param {RouteId} route @param {boolean} accepted */
    function sent(route, accepted) {
      recordSending(work, { ...sealed, route, accepted });
      desk.restate();
      fill(reason);
      if (accepted) fill(sending, delivered());
    }
    const shipment = { parcel: sealed, subject: `${session.player}: ${slot}`, route: sealed.route };
    return delivery(session.campaign, shipment, sent);
  }

  const mark = checkbox("final", say("send.final"), final, (on) => {
    final = work.final = on;
    fill(sending, later(prepare));
  });
  fill(sending, later(prepare));
  return [
    h("h2", {}, say("send.title")),
    hint(say("send.sealed")),
    summary(work, problems),
    sendWarnings(work),
    faulty && note("error", say("send.faulty")),
    reason,
    alone ? note("info", say("send.alone")) : [mark, hint(say("send.final_help"))],
    sending,
    h("p", {}, back),
  ];
}
