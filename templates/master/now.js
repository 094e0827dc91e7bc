// The Now tab: the cards that wait, and the roster before the start or the open step after it.

import { h, hint, note } from "../desk/dom.js";
import { lang, moment, say } from "../desk/words.js";
import { actButton } from "./asking.js";
import { seatNamed } from "./controls.js";
import { isOnItsWay } from "./outbox.js";
import { approve, join, key, refuse, roster, seat, start } from "./seat-acts.js";
import { deadline, pause, play, reopen, resume, reveal, silent } from "./step-acts.js";

/** @param {Child[]} buttons */
const actions = (...buttons) => h("div", { class: "desk-actions" }, buttons);

/** @param {MasterDesk} desk @param {Applicant} applicant @param {Act[]} acts */
function card(desk, { id, name, login, age }, acts) {
  // Once the game has begun, a card in a player's own name asks for a new key.
  const isPlayers = desk.campaign.phase !== "enrolling" && Object.hasOwn(desk.campaign.seats, id);
  const offered = isPlayers ? acts.filter((act) => act !== join) : acts.filter((act) => act !== key);
  const given = { card: age, ...(isPlayers && { player: id }) };
  return h(
    "div",
    { class: "desk-card", "data-card": id },
    h("h3", {}, name),
    hint(
      [id, login && `@${login}`, say("master.now.key_ends", { end: age.slice(-6) })]
        .filter(Boolean)
        .join(" · "),
    ),
    isPlayers && note("warning", say("master.now.claims_seat")),
    isOnItsWay(desk, age, ...acts.map((act) => act.id))
      ? note("info", say("master.on_its_way"))
      : actions(offered.map((act) => actButton(desk, act, given))),
  );
}

/** @param {MasterDesk} desk */
function waitingCards(desk) {
  const cards = desk.data.applicants.map((one) => card(desk, one, [approve, join, key, seat, refuse]));
  return (
    cards.length > 0 && [h("h2", {}, say("master.now.cards")), hint(say("master.now.cards_help")), cards]
  );
}

/** Each part of the tab before the start, in order. @type {((desk: MasterDesk) => Child)[]} */
const BEFORE_THE_START = [
  () => {
    const link = new URL(`../desk/index.html?lang=${lang}`, location.href).href;
    return [
      h("h2", {}, say("master.now.enrolling")),
      h("p", {}, say("master.now.invite"), " ", h("a", { href: link }, link)),
      actions(
        h(
          "a",
          { class: "desk-button", href: `../mapmaker/index.html?lang=${lang}`, target: "_blank" },
          say("maker.title"),
        ),
      ),
    ];
  },
  waitingCards,
  (desk) => [
    h(
      "h2",
      {},
      say("master.now.enrolled", { count: desk.data.enrolled.length, most: desk.campaign.most_seats }),
    ),
    desk.data.enrolled.map((one) => card(desk, one, [refuse])),
    actions(actButton(desk, approve, {}, say("master.now.paste_card"))),
  ],
  (desk) => {
    const least = desk.data.least_seats;
    if (isOnItsWay(desk, "", "start")) return null;
    const begin = roster(desk).length >= least && actButton(desk, start);
    if (begin) begin.classList.add("is-primary");
    return begin ? actions(begin) : hint(say("error.master_too_few", { least }));
  },
];

/** @param {MasterDesk} desk @param {string} id @param {string} slot */
function attendance(desk, id, slot) {
  const held = desk.campaign.envelopes.filter((each) => each.player === id && each.slot === slot);
  const latest = held.sort((one, other) => other.serial - one.serial)[0];
  const excuse = desk.campaign.step?.away?.includes(id) ? "away" : "bot";
  const state = latest ? (latest.final ? "final" : "sent") : silent(desk).includes(id) ? "silent" : excuse;
  const { misses, by_master } = desk.data.seats[id];
  const remarks = [by_master && say("master.now.mine"), misses > 0 && say("master.now.misses", { misses })];
  const tone = { final: "good", sent: "good", silent: "error", away: "info", bot: "info" }[state];
  return h(
    "li",
    { class: "desk-row", "data-seat": id },
    h("div", {}, seatNamed(desk, id).name[lang], hint(remarks.filter(Boolean).join(" · "))),
    h("span", { class: `master-state is-${tone}` }, say(`master.now.${state}`)),
  );
}

/** @param {MasterDesk} desk */
function openStep(desk) {
  const { step, phase } = desk.campaign;
  if (!step)
    return [
      h("h2", {}, say("master.now.over")),
      actions([reopen, reveal].map((act) => actButton(desk, act))),
    ];
  const isOverdue = Date.now() > Date.parse(step.deadline);
  const clock = phase === "paused" ? "paused" : isOverdue ? "overdue" : step.review ? "review" : "deadline";
  const late = silent(desk);
  const awaited = Object.entries(step.awaiting).sort(
    ([one], [other]) => +late.includes(other) - +late.includes(one),
  );
  return [
    h("h2", {}, step.title[lang]),
    h("p", {}, say(`master.now.${clock}`, { time: moment(step.deadline) })),
    h(
      "ul",
      { class: "desk-list" },
      awaited.map(([id, slot]) => attendance(desk, id, slot)),
    ),
    actions([play, deadline, pause, resume].map((act) => actButton(desk, act))),
  ];
}

/** @param {MasterDesk} desk */
export function nowTab(desk) {
  const parts = desk.campaign.phase === "enrolling" ? BEFORE_THE_START : [openStep, waitingCards];
  return [parts.map((part) => part(desk)), desk.data.master?.blind && hint(say("master.now.blind"))];
}
