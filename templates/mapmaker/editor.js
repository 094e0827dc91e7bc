// The Map tab: the tools, the sheet, what the engine says, and the chosen place's form.

import { button, fill, h, note, outlet } from "../desk/dom.js";
import { engineProgress, whenRetried } from "../desk/engine-status.js";
import { lang, say } from "../desk/words.js";
import { beginnings } from "./beginning.js";
import { checkSoon, trouble, verdict } from "./checking.js";
import { baseNow, canUndo, change, draft, facts, isKept, undo, watchDraft } from "./draft.js";
import { hexesSheet, paint, symbolAt } from "./hexes.js";
import { placePanel, restPanel } from "./panel.js";
import * as map from "./places.js";
import { regionsSheet } from "./regions.js";

const ZOOMS = [1, 1.6, 2.5];
// More places than this overlap on a phone.
const CROWD = 24;
const MOST_REMARKS = 6;

const parts = {
  tools: h("div", { class: "maker-tools is-small" }),
  guide: h("p", { class: "desk-hint maker-guide" }),
};
const frame = h("div", { class: "maker-sheet", tabindex: 0 });
const [controls, panel, remarks] = [h("div", { class: "desk-actions is-small" }), h("div"), outlet()];
const [ownRemarks, rest] = [h("div"), h("div")];
const beginning = h("details", { class: "desk-card" });
/** "choose", "join", "move", "add <table>" or "paint <symbol>". */
let tool = "choose";
let chosen = "";
let zoom = 0;
let enrolled = 0;

/** @returns {[tool: string, label: string, look: string][]} */
function tools() {
  const { hexes } = facts;
  /** @param {string} table */
  const adding = (table) =>
    hexes ? `+ ${map.tableField(table).label[lang]}` : say(`maker.tool.${facts.tables[table].kind}`);
  const paints = (hexes?.terrains ?? []).map(({ symbol, label, id }) => [
    `paint ${symbol}`,
    label[lang],
    `on-${id}`,
  ]);
  return /** @type {[string, string, string][]} */ ([
    ["choose", say("maker.tool.choose"), ""],
    ...map.tables().map((table) => [`add ${table}`, adding(table), ""]),
    ...paints,
    hexes ? [`paint ${hexes.none}`, say("maker.tool.none"), ""] : ["join", say("maker.tool.join"), ""],
  ]);
}

/** @param {string} id */
function brushed(id) {
  const [action, symbol] = tool.split(" ");
  if (action === "paint" && id && symbolAt(id) !== symbol) change(() => paint(id, symbol));
}

/** @param {string} id @param {number[]} [point] */
function tapped(id, point) {
  const [action, table] = tool.split(" ");
  const [place, first, at] = [map.placeAt(id), map.placeAt(chosen), facts.hexes ? id : point];
  if (action === "paint") return brushed(id);
  if (action === "add" && !place && at) {
    change(() => {
      chosen = map.addPlace(table, at);
    });
  } else if (action === "move" && first && at && !(facts.hexes && place)) {
    [tool, chosen] = ["choose", facts.hexes ? id : chosen];
    change(() => {
      first.record.at = at;
      map.orderRings();
    });
  } else if (action === "join" && first && place && first.id !== id) {
    chosen = "";
    if (map.joint(first, place)) change(() => map.toggleLink(first, place));
    draw();
    if (!map.joint(first, place)) fill(parts.guide, say("maker.hint.unjoinable"));
    return;
  } else {
    chosen = place && !(action === "join" && id === chosen) ? id : "";
  }
  draw();
}

function drawSheet() {
  if (!frame.isConnected) return;
  const faulty = [...(verdict?.faults ?? []), ...(verdict?.warnings ?? [])].map((remark) => remark.place);
  const view = { width: Math.floor(frame.clientWidth * ZOOMS[zoom]), chosen, faulty, tapped, brushed };
  const focused = frame.querySelector(":focus")?.getAttribute("data-place");
  const [left, top] = [frame.scrollLeft, frame.scrollTop];
  fill(frame, (facts.hexes ? hexesSheet : regionsSheet)(view));
  frame.scrollTo(left, top);
  if (focused)
    /** @type {SVGElement | null} */ (frame.querySelector(`[data-place="${CSS.escape(focused)}"]`))?.focus();
  drawControls();
}

function drawControls() {
  /** @param {number} by */
  function zoomed(by) {
    const before = zoom;
    zoom = Math.min(Math.max(zoom + by, 0), ZOOMS.length - 1);
    const [x, y] = [frame.scrollLeft + frame.clientWidth / 2, frame.scrollTop + frame.clientHeight / 2];
    drawSheet();
    const growth = ZOOMS[zoom] / ZOOMS[before];
    frame.scrollTo(x * growth - frame.clientWidth / 2, y * growth - frame.clientHeight / 2);
  }
  function back() {
    undo();
    replaced();
  }
  // Made once for each language, so that a tap which begins on one also ends on it.
  if (controls.lang !== lang) {
    controls.lang = lang;
    const zooming = [
      button(say("maker.closer"), () => zoomed(1)),
      button(say("maker.further"), () => zoomed(-1)),
    ];
    fill(controls, button(say("maker.undo"), back), zooming);
  }
  controls.firstElementChild?.toggleAttribute("disabled", !canUndo());
}

/** @param {number[]} seats */
function spanOf(seats) {
  const isRun = seats.length > 2 && seats[seats.length - 1] - seats[0] === seats.length - 1;
  return isRun ? `${seats[0]}–${seats[seats.length - 1]}` : seats.join(", ");
}

function drawRemarks() {
  /** @param {"error" | "warning"} tone @param {MapRemark} remark */
  function told(tone, { place: id, text }) {
    const place = map.placeAt(id);
    function choose() {
      [tool, chosen] = ["choose", id];
      draw();
      frame.scrollIntoView({ block: "start" });
    }
    return note(tone, place && button(map.titleOf(place), choose, { class: "maker-link" }), text);
  }
  const { faults = [], warnings = [], seats = [] } = verdict ?? {};
  const lines = [
    ...faults.map((each) => told("error", each)),
    ...warnings.map((each) => told("warning", each)),
  ];
  const own = [...faults, ...warnings].filter(({ place }) => place === chosen);
  fill(
    ownRemarks,
    own.map(({ text }) => note(faults.length ? "error" : "warning", text)),
  );
  fill(
    remarks,
    !isKept && note("warning", say("maker.unkept")),
    trouble && note("error", trouble),
    lines.slice(0, MOST_REMARKS),
    verdict && lines.length === 0 && note("good", say("maker.good", { seats: spanOf(seats) })),
    seats.length > 0 &&
      enrolled > Math.max(...seats) &&
      note("warning", say("maker.too_few_seats", { enrolled })),
  );
}

function draw() {
  const place = map.placeAt(chosen);
  const action = tool.split(" ")[0];
  /** @param {string} picked */
  function pick(picked) {
    [tool, chosen] = [picked, picked === "move" ? chosen : ""];
    draw();
    if (picked === "move") parts.guide.scrollIntoView({ block: "nearest" });
  }
  fill(
    parts.tools,
    tools().map(([id, label, look]) =>
      button(label, () => pick(id), { class: look, "aria-pressed": `${id === tool}` }),
    ),
  );
  const guide = action === "join" && place ? "join_second" : action;
  fill(parts.guide, say(`maker.hint.${guide}`, { name: place ? map.titleOf(place) : "" }));
  const isEditing = place && action !== "join";
  fill(panel, isEditing && placePanel(place, ownRemarks, { move: () => pick("move"), removed: replaced }));
  drawSheet();
  drawRemarks();
}

/** After the whole draft has been replaced. */
function replaced() {
  if (!facts.hexes && map.places().length > CROWD) zoom ||= 1;
  if (tool === "move") tool = "choose";
  fill(beginning, h("summary", {}, say("maker.begin.title")), beginnings(begun));
  fill(rest, restPanel());
  draw();
}

function begun() {
  zoom = 0;
  replaced();
}

function recheck() {
  remarks.setAttribute("aria-busy", "true");
  checkSoon(() => {
    remarks.removeAttribute("aria-busy");
    drawSheet();
    drawRemarks();
  });
}

watchDraft(() => {
  drawSheet();
  recheck();
});
let lastWidth = 0;
new ResizeObserver(() => {
  if (frame.offsetWidth !== lastWidth) requestAnimationFrame(drawSheet);
  lastWidth = frame.offsetWidth;
}).observe(frame);

/** @param {HTMLElement} page Already in the document. @param {number} players How many have enrolled. */
export function showEditor(page, players) {
  enrolled = players;
  const isUntouched = !canUndo() && !draft.picture;
  beginning.open ||= draft.base !== baseNow() || (isUntouched && !beginning.firstChild);
  const progress = engineProgress(say("maker.engine_failed"));
  fill(page, beginning, parts.tools, parts.guide, frame, controls, panel, progress, remarks, rest);
  whenRetried(progress, recheck);
  replaced();
  recheck();
}
