// The Balance tab: bots play the draft, and each start's wins are counted.

import { attempt, button, fill, h, hint, labelled, later, note, outlet, select } from "../desk/dom.js";
import { engineProgress } from "../desk/engine-status.js";
import { lang, say } from "../desk/words.js";
import { askMaker, checked } from "./checking.js";
import { draft, facts } from "./draft.js";

const AT_A_TIME = 30;
const ENOUGH_GAMES = 10;
const USUAL_PLAYERS = 4;

/** By map, number of players and language. @type {Map<string, {played: number, starts: Map<string, number[]>}>} */
const tallies = new Map();

/** @param {number[]} seats @param {number} enrolled */
function trial(seats, enrolled) {
  const chart = structuredClone(draft.map);
  let players = [enrolled, USUAL_PLAYERS].find((count) => seats.includes(count)) ?? seats[seats.length - 1];
  let left = 0;
  const [results, outcome] = [h("div"), outlet()];

  function tally() {
    const key = JSON.stringify([chart, players, lang]);
    const found = tallies.get(key) ?? { played: 0, starts: new Map() };
    tallies.set(key, found);
    return found;
  }

  /** @param {[string, number[]]} start */
  function row([name, wins]) {
    const rate = wins.reduce((sum, won) => sum + won, 0) / wins.length;
    const mark =
      wins.length < ENOUGH_GAMES ? "" : rate * players > 2 ? " ▲" : rate * players < 0.5 ? " ▼" : "";
    const cells = [`${wins.length}`, `${Math.round(rate * 100)}%${mark}`].map((cell) => h("td", {}, cell));
    return h("tr", {}, h("th", { scope: "row" }, name), cells);
  }

  function draw() {
    const { played, starts } = tally();
    control.textContent = left ? say("maker.trial.stop") : say("maker.trial.run", { count: AT_A_TIME });
    count.disabled = left > 0;
    const head = ["start", "games", "wins"].map((key) =>
      h("th", { scope: "col" }, say(`maker.trial.${key}`)),
    );
    const rows = [...starts].sort(([one], [other]) => one.localeCompare(other, lang, { numeric: true }));
    fill(
      results,
      (left > 0 || played > 0) && h("p", {}, say("maker.trial.played", { count: played })),
      played > 0 && [
        h("table", { class: "maker-results" }, h("tr", {}, head), rows.map(row)),
        hint(say("maker.trial.share", { percent: Math.round(100 / players), least: ENOUGH_GAMES })),
      ],
    );
  }

  async function run() {
    const counted = tally();
    try {
      for (left = AT_A_TIME; left > 0 && results.isConnected; left -= 1) {
        draw();
        const given = { chart, rules: facts.rules, players, seed: counted.played, lang };
        for (const { start, won } of await askMaker("try_out", given)) {
          counted.starts.set(start, [...(counted.starts.get(start) ?? []), won]);
        }
        counted.played += 1;
      }
    } finally {
      left = 0;
      draw();
    }
  }

  function pressed() {
    if (left) left = 1;
    else attempt(outcome, run);
  }
  const control = button("", pressed, { class: "is-primary" });
  /** @type {[string, string][]} */
  const counts = seats.map((each) => [`${each}`, `${each}`]);
  const count = select("trial-players", counts, `${players}`, (value) => {
    players = Number(value);
    draw();
  });
  draw();
  return [
    h("div", { class: "maker-member" }, labelled(say("maker.begin.players"), count), control),
    outcome,
    results,
  ];
}

/** @param {HTMLElement} page @param {number} enrolled */
export function showTrial(page, enrolled) {
  const content = later(async () => {
    const { faults, seats } = await checked();
    return faults.length ? note("error", say("maker.mend_first")) : trial(seats, enrolled);
  });
  fill(page, h("p", {}, say("maker.trial.help")), engineProgress(), content);
}
