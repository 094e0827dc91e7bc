// The Petitions tab: what players have written to the master, and the means to rule on it.

import { h, hint, note } from "../desk/dom.js";
import { lang, moment, say } from "../desk/words.js";
import { actButton } from "./asking.js";
import { seatNamed } from "./controls.js";
import { give, take } from "./gift-acts.js";
import { isOnItsWay } from "./outbox.js";
import { play } from "./step-acts.js";
import { roll, secret, tell } from "./story-acts.js";

/** An answer goes to a player's latest petition, so only that one can be open. @param {Sight} desk */
export function openPetitions({ report }) {
  const latest = new Map(report?.petitions.map((petition) => [petition.player, petition]));
  return [...latest.values()].filter((petition) => !petition.answer);
}

/** @param {MasterDesk} desk @param {Petition} petition @param {boolean} isOpen */
function petitionCard(desk, { player, step, text, answer }, isOpen) {
  const reply = isOnItsWay(desk, player, "secret")
    ? note("info", say("master.on_its_way"))
    : h(
        "div",
        { class: "desk-actions" },
        actButton(desk, secret, { player, petition: text }, say("master.petitions.answer")),
      );
  return h(
    "article",
    { class: "desk-card", "data-petition": player },
    h("h3", {}, seatNamed(desk, player).name[lang]),
    hint(step[lang]),
    h("p", { class: "desk-prose" }, text),
    answer &&
      note("good", h("b", {}, say("master.petitions.answered")), h("p", { class: "desk-prose" }, answer)),
    isOpen && reply,
  );
}

/** @param {MasterDesk} desk */
export function petitionsTab(desk) {
  const all = [...(desk.report?.petitions ?? [])].reverse();
  if (!all.length) return note("info", say("master.petitions.none"));
  const [open, { step }] = [openPetitions(desk), desk.campaign];
  const isCurrent = (/** @type {Petition} */ one) =>
    open.includes(one) || step?.awaiting[one.player] === one.slot;
  const cards = (/** @type {Petition[]} */ some) =>
    some.map((one) => petitionCard(desk, one, open.includes(one)));
  const earlier = all.filter((one) => !isCurrent(one));
  const done = step?.review && actButton(desk, play, {}, say("master.petitions.done"));
  if (done) done.classList.add("is-primary");
  return [
    step?.review && note("info", say("master.now.review", { time: moment(step.deadline) })),
    cards(all.filter(isCurrent)),
    step && [
      h("h2", {}, say("master.petitions.rule")),
      h(
        "div",
        { class: "desk-actions" },
        [roll, give, take, tell].map((act) => actButton(desk, act)),
      ),
    ],
    done && h("div", { class: "desk-actions" }, done),
    earlier.length > 0 && [h("h2", {}, say("master.petitions.earlier")), cards(earlier)],
  ];
}
