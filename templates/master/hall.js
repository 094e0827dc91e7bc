// The hall: the master may speak there, and hide a speech.

import { delivery } from "../desk/deliver.js";
import { dialog, fill, form, h, later, note } from "../desk/dom.js";
import { MASTER } from "../desk/parcel.js";
import { moment, say } from "../desk/words.js";
import { actButton } from "./asking.js";
import { forgetTyped, textBox } from "./controls.js";
import { fetched } from "./site.js";

const MOST_SHOWN = 30;

/** @type {Act} */
const hide = {
  id: "hide",
  reason: "needed",
  isOpen: (desk) => !desk.data.revealed,
  form: (_, { speech, name }) => ({
    controls: null,
    propose: () => ({ command: { name: "hide", speech }, says: [say("master.act.hide.says", { name })] }),
  }),
};

/** @param {MasterDesk} desk */
async function speeches(desk) {
  const { post, seats } = desk.campaign;
  const { hall } = post ? await (await fetched(post.index)).json() : { hall: [] };
  const bundles = await Promise.all(
    hall.slice(-2).map(async (/** @type {string} */ path) => (await fetched(path)).json()),
  );
  /** @type {{id: string, sender: string, time: string, text: string}[]} */
  const shown = bundles.flat().filter((speech) => speech.text);
  const cards = shown.slice(-MOST_SHOWN).map(({ id, sender, time, text }) => {
    const name = seats[sender]?.name ?? say("master.hall.you");
    const head = h("p", {}, h("b", {}, name), ` · ${moment(time)}`);
    return h(
      "div",
      { class: "desk-card" },
      head,
      h("p", { class: "desk-prose" }, text),
      actButton(desk, hide, { speech: id, name }),
    );
  });
  return cards.length ? cards.reverse() : note("info", say("master.hall.empty"));
}

/** @param {MasterDesk} desk */
export function openHall(desk) {
  const words = textBox("hall-text", "master.field.text", { most: desk.campaign.limits.letter, rows: 4 });
  const routes = h("div");
  async function seal() {
    const { signSpeech } = await import("../desk/post-sealing.js");
    const head = { campaign: desk.campaign.id, sender: MASTER, serial: Date.now() };
    const parcel = await signSpeech(desk.key, head, { text: words.read() });
    fill(
      routes,
      delivery(desk.campaign, { parcel, subject: "master" }, () => forgetTyped("hall")),
    );
  }
  words.control.addEventListener("input", () => fill(routes));
  const speaking = form(seal, say("master.hall.speak"), words.control);
  dialog(
    say("master.hall.name"),
    say("close"),
    speaking,
    routes,
    later(() => speeches(desk)),
  );
}
