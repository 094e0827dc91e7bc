// The Report tab. The host has put every sentence in words already; this only lays them out.

import { button, fill, h, labelled, later, note, select } from "./dom.js";
import { knownMap } from "./map.js";
import { openLetter } from "./sealing.js";
import { loadReport, ownReports } from "./site.js";
import { lang, say } from "./words.js";

/** @param {Campaign} campaign @param {string} player */
export function playerName(campaign, player) {
  return campaign.seats[player]?.name ?? player;
}

/** @param {string[]} head @param {string[][]} rows */
function table(head, rows) {
  // On a phone a wide table becomes a list of cards, whose cells name their own column.
  const wide = head.length > 3;
  const body = rows.map(([first, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, first),
      cells.map((cell, index) => h("td", { "data-column": wide && head[index + 1] }, cell)),
    ),
  );
  const columns = head.map((cell) => (cell ? h("th", { scope: "col" }, cell) : h("td")));
  return h(
    "table",
    { class: wide && "is-wide" },
    head.length > 0 && h("thead", {}, h("tr", {}, columns)),
    h("tbody", {}, body),
  );
}

/** @param {Campaign} campaign @param {Block[]} blocks @param {"h3" | "h4"} heading @returns {Child} */
function draw(campaign, blocks, heading) {
  return blocks.map((block) => {
    if (block.type === "section") return [h(heading, {}, block.title), draw(campaign, block.blocks, "h4")];
    if (block.type === "table") return table(block.head, block.rows);
    if (block.type === "prose") return h("p", { class: "desk-prose" }, block.markdown);
    if (block.type === "paragraph") return h("p", {}, block.text);
    const ties = block.edges.map(([one, other, tie]) => [
      `${playerName(campaign, one)} — ${playerName(campaign, other)}`,
      tie,
    ]);
    return table([], ties);
  });
}

/** @param {string} key @param {Child[]} items */
function part(key, items) {
  return items.length > 0 && [h("h3", {}, say(key)), h("ul", { class: "desk-list" }, items)];
}

/** @param {Session} session @param {PrivateReport} report @param {boolean} present */
function page({ campaign, key }, report, present) {
  const { title, notes, fates, news, blocks, marks } = report.pages[lang];
  const letters = report.letters.map((letter) =>
    h(
      "li",
      { class: "desk-card" },
      h("b", {}, say("report.from", { name: playerName(campaign, letter.from) })),
      later(async () => h("p", { class: "desk-prose" }, await openLetter(key, letter.sealed))),
    ),
  );
  const outcomes = fates.map((fate) =>
    h(
      "li",
      {},
      h("b", { class: `desk-fate is-${fate.status}` }, fate.verdict),
      ` ${fate.order}`,
      fate.note && h("p", { class: "desk-hint" }, fate.note),
    ),
  );
  const items = news.map(({ text, details }) =>
    h(
      "li",
      {},
      text,
      details?.length
        ? h("details", {}, h("summary", {}, say("report.details")), draw(campaign, details, "h4"))
        : null,
    ),
  );
  return [
    h("h2", {}, title),
    notes.map((text) => note("info", text)),
    part("report.letters", letters),
    part("report.fates", outcomes),
    part("report.news", items),
    draw(campaign, blocks, "h3"),
    knownMap(campaign, marks, present),
  ];
}

/** @param {Session} session @param {(() => void) | null} write Opens the order form, if orders are open. */
export function reportTab(session, write) {
  const entries = ownReports(session);
  if (!entries.length) return note("info", say("report.none"));
  const shown = h("div");
  /** @param {number} index */
  function show(index) {
    const loading = async () => page(session, await loadReport(session, entries[index]), index === 0);
    fill(shown, later(loading));
  }
  show(0);
  /** @type {[string, string][]} */
  const options = entries.map((entry, index) => [String(index), entry.title[lang]]);
  const earlier = select("which-report", options, "0", (index) => show(Number(index)));
  return [
    entries.length > 1 && labelled(say("report.which"), earlier),
    shown,
    write && h("p", {}, button(say("report.write"), write, { class: "is-primary" })),
  ];
}
