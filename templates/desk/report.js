// The Report tab. The host has put every sentence in words already; this only lays them out.

import { button, fill, h, labelled, later, note, select } from "./dom.js";
import { knownMap } from "./map.js";
import { openLetter } from "./sealing.js";
import { loadReport, ownReports } from "./site.js";
import { lang, say } from "./words.js";

const MOST_STEPS_BACK = 48;

/** @param {Campaign} campaign @param {string} player */
export function playerName(campaign, player) {
  return campaign.seats[player]?.name ?? player;
}

/** @param {string[]} head @param {string[][]} rows */
function table(head, rows) {
  // On a phone the site's stylesheet turns a wide table into cards, whose cells name their own column.
  const wide = head.length > 3;
  /** @param {string} cell @param {number} index */
  const cellOf = (cell, index) =>
    index || head.length
      ? h("td", { "data-label": (index > 0 && head[index]) || undefined }, cell)
      : h("th", { scope: "row" }, cell);
  const columns = head.map((cell) => (cell ? h("th", { scope: "col" }, cell) : h("td")));
  const grid = h(
    "table",
    { class: wide && "wide" },
    head.length > 0 && h("thead", {}, h("tr", {}, columns)),
    h(
      "tbody",
      {},
      rows.map((row) => h("tr", {}, row.map(cellOf))),
    ),
  );
  return h("div", { class: "scroll" }, grid);
}

/** @param {Block[]} blocks @param {"h3" | "h4"} heading @returns {Child} */
function draw(blocks, heading) {
  return blocks.map((block) => {
    if (block.type === "section") return [h(heading, {}, block.title), draw(block.blocks, "h4")];
    if (block.type === "table") return table(block.head, block.rows);
    return h("p", { class: "desk-prose" }, block.type === "prose" ? block.markdown : block.text);
  });
}

/** @param {string} key @param {Child[]} items */
function part(key, items) {
  return items.length > 0 && [h("h3", {}, say(key)), h("ul", { class: "desk-list" }, items)];
}

/** What happened in one step. @param {Session} session @param {PrivateReport} report @param {boolean} last */
function tidings({ campaign, key }, report, last) {
  const { title, notes, fates, news } = report.pages[lang];
  if (!last && !fates.length && !news.length && !report.letters.length) return null;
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
      details?.length ? h("details", {}, h("summary", {}, say("report.details")), draw(details, "h4")) : null,
    ),
  );
  return [
    h("h2", {}, title),
    notes.map((text) => note("info", text)),
    part("report.letters", letters),
    part("report.fates", outcomes),
    part("report.news", items),
  ];
}

/**
 * One report. The newest also brings the news since the player's own last turn, which others' turns would bury.
 * @param {Session} session @param {Entry[]} entries @param {number} index
 */
async function page(session, entries, index) {
  const ownTurn = entries.findIndex((entry) => entry.awaited.includes(session.player));
  const since = Math.min(ownTurn < 0 ? entries.length : ownTurn, MOST_STEPS_BACK);
  const [report, ...before] = entries.slice(index, index ? index + 1 : since + 1);
  const [newest, earlier] = await Promise.all([
    loadReport(session, report),
    // One that cannot be read says so when it is chosen by itself.
    Promise.all(before.reverse().map((entry) => loadReport(session, entry).catch(() => null))),
  ]);
  const { blocks, marks } = newest.pages[lang];
  return [
    earlier.map((each) => each && tidings(session, each, false)),
    tidings(session, newest, true),
    draw(blocks, "h3"),
    knownMap(session.campaign, marks, index === 0),
  ];
}

/** @param {Session} session @param {(() => void) | null} write Opens the order form, if orders are open. */
export function reportTab(session, write) {
  const entries = ownReports(session);
  if (!entries.length) return note("info", say("report.none"));
  const shown = h("div");
  /** @param {number} index */
  function show(index) {
    fill(
      shown,
      later(() => page(session, entries, index)),
    );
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
