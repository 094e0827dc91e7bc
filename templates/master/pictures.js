// The players' arms and portraits, any of which the master may take down.

import { dialog, h, later, note } from "../desk/dom.js";
import { say } from "../desk/words.js";
import { actButton } from "./asking.js";
import { fetched } from "./site.js";

/** @type {Act} */
const takeDown = {
  id: "take_down",
  reason: "needed",
  isOpen: (desk) => !desk.data.revealed,
  form: (_, { picture, name }) => ({
    controls: null,
    propose: () => ({
      command: { name: "hide", speech: picture },
      says: [say("master.act.take_down.says", { name })],
    }),
  }),
};

/** @param {MasterDesk} desk */
async function pictures(desk) {
  /** @type {Gallery} */
  const { shown } = await (await fetched("../assets/gallery.json")).json();
  const cards = shown.map(({ id, sender, subject, address }) => {
    const name = desk.campaign.seats[sender]?.name ?? sender;
    const kind = say(subject === "arms" ? "master.pictures.arms" : "master.pictures.portrait");
    return h(
      "div",
      { class: "desk-card" },
      h("p", {}, h("b", {}, name), ` · ${kind}`),
      h("p", {}, h("img", { src: `${address}?at=${Date.now()}`, alt: kind, width: 120 })),
      actButton(desk, takeDown, { picture: id, name }),
    );
  });
  return cards.length ? cards.reverse() : note("info", say("master.pictures.empty"));
}

/** @param {MasterDesk} desk */
export function openPictures(desk) {
  dialog(
    say("master.pictures.name"),
    say("close"),
    later(() => pictures(desk)),
  );
}
