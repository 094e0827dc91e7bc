// The parts of a report. The host has put every sentence in words already; this only lays them out.

import { h, hint, note, prose } from "./dom.js";
import { arms, icon } from "./pictures.js";
import { lang, say } from "./words.js";

/** @param {string[]} head @param {string[][]} rows */
function table(head, rows) {
  // On a phone the site's stylesheet turns a wide table into cards, whose cells name their own column.
  const wide = head.length > 3;
  /** @param {string} cell @param {number} index */
  const cellOf = (cell, index) =>
    index || head[0]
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
export function drawBlocks(blocks, heading = "h3") {
  return blocks.map((block) => {
    if (block.type === "section") return [h(heading, {}, block.title), drawBlocks(block.blocks, "h4")];
    if (block.type === "table") return table(block.head, block.rows);
    return block.type === "prose" ? prose(block.markdown) : h("p", { class: "desk-prose" }, block.text);
  });
}

/** @param {ReportPage} page */
export function happeningsOf(page) {
  return page.happened ?? page.news;
}

/** @param {Happening} happening */
export function isBattle({ verdict, summary }) {
  return Boolean(verdict || summary?.length);
}

/** @param {Happening} happening @param {Setting} [campaign] @param {string} [when] */
export function drawHappening(happening, campaign, when) {
  const { text, markdown, tone = "plain", verdict, players = [], summary = [], details = [] } = happening;
  const other = players.length === 1 && arms(campaign, players[0]);
  const title = say(isBattle(happening) ? "face.dice" : "report.details");
  const more = details.length > 0 && h("details", {}, h("summary", {}, title), drawBlocks(details, "h4"));
  const sentence = [h("p", {}, when && h("small", {}, when), text), markdown && prose(markdown)];
  if (!isBattle(happening)) return h("li", { class: `desk-news is-${tone}` }, other, sentence, more);
  return h(
    "li",
    { class: `desk-battle is-${tone}` },
    h("div", { class: "desk-verdict" }, icon("battle"), h("b", {}, verdict ?? say("face.skirmish")), other),
    sentence,
    drawBlocks(summary, "h4"),
    more,
  );
}

/** @param {string} key @param {Child[]} items @param {string} [id] */
export function part(key, items, id) {
  return items.length > 0 && [h("h3", { id }, say(key)), h("ul", { class: "desk-list" }, items)];
}

/** @param {string} key @param {Child[]} items */
export function foldedPart(key, items) {
  const title = h("summary", {}, `${say(key)} (${items.length})`);
  return (
    items.length > 0 && h("details", { class: "desk-folded" }, title, h("ul", { class: "desk-list" }, items))
  );
}

/** @param {Fate} fate */
export function drawFate({ order, status, verdict, note, tone }) {
  // A report of sss-pages 1.0.0 has no tone, and its "done" may hide a defeat.
  const shown = tone ?? { done: "plain", reduced: "mixed" }[status] ?? "bad";
  return h(
    "li",
    {},
    h("b", { class: `desk-fate is-${status} is-${shown}` }, verdict),
    ` ${order}`,
    hint(note),
  );
}

/** Each with its change. What has run out since `earlier` is still shown. @param {ReportPage} page @param {Stock[]} earlier */
export function drawStocks({ stocks = [] }, earlier = []) {
  const gone = earlier.filter(({ id }) => !stocks.some((stock) => stock.id === id));
  /** @param {number} amount @param {"auto" | "always"} signDisplay */
  const figure = (amount, signDisplay) => amount.toLocaleString(lang, { signDisplay }).replace("-", "−");
  const items = [...stocks, ...gone.map((stock) => ({ ...stock, amount: 0 }))].map((stock) => {
    const change = earlier.length
      ? stock.amount - (earlier.find(({ id }) => id === stock.id)?.amount ?? 0)
      : 0;
    return h(
      "li",
      { "data-stock": stock.id },
      icon(stock.icon),
      h("b", {}, figure(stock.amount, "auto")),
      change !== 0 && h("i", { class: change > 0 ? "is-good" : "is-bad" }, figure(change, "always")),
      h("small", {}, stock.text),
    );
  });
  return stocks.length > 0 && h("ul", { class: "desk-stocks", "aria-label": say("face.stocks") }, items);
}

/** One played step by itself. @param {ReportPage} page @param {Setting} [campaign] */
export function drawStep(page, campaign) {
  /** @param {boolean} routine */
  const news = (routine) =>
    happeningsOf(page)
      .filter((each) => Boolean(each.routine) === routine)
      .map((each) => drawHappening(each, campaign));
  return [
    h("h2", {}, page.title),
    page.notes.map((text) => note("info", text)),
    part("face.happened", news(false)),
    part("report.fates", page.fates.map(drawFate)),
    foldedPart("face.routine", news(true)),
  ];
}
