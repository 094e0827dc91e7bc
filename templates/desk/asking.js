// Asks the engine about one slot's work. It is shown the report, and never the key.

import { callEngine, renewEngine } from "./engine.js";
import { completeSharedWords, get } from "./site.js";
import { lang } from "./words.js";

/** @type {WeakMap<PrivateReport, Promise<string>>} */
const briefs = new WeakMap();
let asked = false;

/** @param {Work} work */
async function brief({ report, entry }) {
  if (entry) return JSON.stringify([report, entry]);
  // A later entry may have changed the house rules, or the engine.
  if (asked) await renewEngine();
  asked = true;
  await callEngine("player.browser.calls.ready");
  await completeSharedWords();
  const file = `../record/${String(report.number).padStart(4, "0")}.json`;
  const { rules_version, view, seats } = await (await get(file)).json();
  return JSON.stringify([report, { rules_version, view, seats }]);
}

/**
 * Calls `sss_pages.player.browser.<name>` with the report, the slot and the language.
 * @param {Work} work @param {string} name @param {Record<string, unknown>} given
 */
export async function askAbout(work, name, given = {}) {
  const { report, slot } = work;
  if (!briefs.has(report)) briefs.set(report, brief(work));
  const known = await briefs.get(report)?.catch((error) => {
    briefs.delete(report);
    throw error;
  });
  return callEngine(`player.browser.${name}`, { brief: known, slot, lang, ...given });
}
