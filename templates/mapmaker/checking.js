// Has the engine read the draft after every change.

import { callEngine, engineStatus } from "../desk/engine.js";
import { explain, lang } from "../desk/words.js";
import { draft, facts } from "./draft.js";

const PAUSE = 300;

/** Of the draft as it last was checked. @type {MapVerdict | null} */
export let verdict = null;
/** Why the last check gave no verdict, unless the engine simply has not loaded. */
export let trouble = "";
let asked = "";
let timer = 0;
/** @type {Promise<MapVerdict>} */
let answer;

/** @param {string} name @param {Record<string, unknown>} given */
export function askMaker(name, given) {
  return callEngine(`pages.maps.maker.${name}`, given);
}

/** Of the draft as it is now. */
export function checked() {
  const given = { chart: draft.map, rules: facts.rules, pictured: draft.picture !== null, lang };
  if (JSON.stringify(given) !== asked) {
    asked = JSON.stringify(given);
    answer = askMaker("check", JSON.parse(asked));
    answer.catch(() => {
      asked = "";
    });
  }
  return answer;
}

/** @param {() => void} then */
export function checkSoon(then) {
  clearTimeout(timer);
  const own = setTimeout(async () => {
    try {
      const found = await checked();
      if (own === timer) [verdict, trouble] = [found, ""];
    } catch (error) {
      [verdict, trouble] = [null, engineStatus.state === "failed" ? "" : explain(error)];
    }
    if (own === timer) then();
  }, PAUSE);
  timer = own;
}
