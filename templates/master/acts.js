// The Acts tab: all that the master can do now.

import { button, h, hint, note } from "../desk/dom.js";
import { say } from "../desk/words.js";
import { ask } from "./asking.js";
import { give, take } from "./gift-acts.js";
import { openHall } from "./hall.js";
import { openPictures } from "./pictures.js";
import { bot, join, joinBot, key, seat } from "./seat-acts.js";
import * as steps from "./step-acts.js";
import { event, roll, secret, tell } from "./story-acts.js";

const GROUPS = {
  story: [tell, secret, roll, give, take, event],
  clock: [steps.play, steps.deadline, steps.pause, steps.resume],
  seats: [join, joinBot, seat, bot, key],
  mistakes: [steps.reopen, steps.correct, steps.setAside, steps.rules, steps.replay],
  end: [steps.end, steps.reveal],
};

/** @param {string} id @param {string} words A key, with `name` and `help` under it. @param {() => void} open */
function offer(id, words, open) {
  const label = [h("b", {}, say(`${words}.name`)), h("small", {}, say(`${words}.help`))];
  return button(label, open, { class: "desk-offer", "data-act": id });
}

/** @param {MasterDesk} desk */
export function actsTab(desk) {
  if (desk.campaign.phase === "enrolling") return note("info", say("master.acts_after_start"));
  const groups = Object.entries(GROUPS).map(([group, acts]) => {
    const offers = acts
      .filter((act) => act.isOpen(desk))
      .map((act) => offer(act.id, `master.act.${act.id}`, () => ask(desk, act)));
    if (group === "story" && desk.campaign.post)
      offers.push(
        offer("hall", "master.hall", () => openHall(desk)),
        offer("pictures", "master.pictures", () => openPictures(desk)),
      );
    return offers.length > 0 && [h("h2", {}, say(`master.group.${group}`)), offers];
  });
  return [groups, hint(say("master.in_a_terminal"))];
}
