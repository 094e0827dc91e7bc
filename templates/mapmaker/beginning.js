// Where a draft starts from: a blank sheet, the campaign's map, a generated one; and the picture.

import { attempt, button, fill, h, hint, labelled, note, outlet, select } from "../desk/dom.js";
import { say } from "../desk/words.js";
import { askMaker } from "./checking.js";
import { baseNow, campaignsOwn, change, draft, facts, fitted } from "./draft.js";
import { blankHexes } from "./hexes.js";
import { readPicture } from "./picture.js";
import { removeAll } from "./places.js";

const USUAL_PLAYERS = 4;

/** Any of these can be undone, so none asks first. @param {() => void} replaced */
export function beginnings(replaced) {
  const outcome = outlet();
  const [least, most] = facts.players;
  let players = Math.min(Math.max(USUAL_PLAYERS, least), most);

  /** @param {() => unknown} edit */
  function replace(edit) {
    change(edit);
    replaced();
  }
  async function generate() {
    fill(outcome, note("info", say("maker.begin.generating")));
    const map = await askMaker("generate", { players, seed: String(Date.now()) });
    replace(() => Object.assign(draft, { map: fitted(map), picture: null }));
  }
  async function load() {
    const chosen = file.files?.[0];
    const picture = chosen && (await readPicture(chosen).finally(() => Object.assign(file, { value: "" })));
    if (picture) replace(() => Object.assign(draft, { picture }));
  }

  const accept = "image/png,image/jpeg,image/webp";
  /** @type {HTMLInputElement} */
  const file = h("input", { id: "picture", type: "file", accept, onchange: () => attempt(outcome, load) });
  /** @type {[string, string][]} */
  const counts = Array.from({ length: most - least + 1 }, (_, index) => [
    `${least + index}`,
    `${least + index}`,
  ]);
  const count = select("players", counts, String(players), (value) => {
    players = Number(value);
  });
  return [
    hint(say("maker.begin.help")),
    draft.base !== baseNow() && note("warning", say("maker.changed_since")),
    !facts.hexes && labelled(say("maker.begin.picture"), file, say("maker.begin.picture_help")),
    outcome,
    h(
      "div",
      { class: "desk-actions is-small" },
      button(say("maker.begin.blank"), () => replace(facts.hexes ? blankHexes : removeAll)),
      button(say("maker.begin.own"), () => replace(() => Object.assign(draft, campaignsOwn()))),
      draft.picture &&
        button(say("maker.begin.no_picture"), () => replace(() => Object.assign(draft, { picture: null }))),
    ),
    facts.generates &&
      h(
        "div",
        { class: "maker-member" },
        labelled(say("maker.begin.players"), count),
        button(say("maker.begin.generate"), () => attempt(outcome, generate)),
      ),
  ];
}
