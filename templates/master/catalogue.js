// The words of the master's pages.

import { setCatalogue } from "../desk/words.js";

const INSTEAD = "master.instead.";

/** The desk's shared parts speak to a player, so some of their sentences are replaced. */
export async function loadCatalogue() {
  const catalogue = await (await fetch("../desk/words.json", { cache: "no-cache" })).json();
  for (const words of Object.values(catalogue)) {
    for (const key of Object.keys(words).filter((each) => each.startsWith(INSTEAD))) {
      words[key.slice(INSTEAD.length)] = words[key];
    }
  }
  setCatalogue(catalogue);
}
