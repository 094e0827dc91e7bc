// The sheet of a map of hexes, and painting on it. See `HexRows` in kernel/map_marks.py.

import { draft, facts } from "./draft.js";
import { fieldsOf, itemOf } from "./forms.js";
import { placeAt, removeAll, tables, titleOf } from "./places.js";
import { classesOf, placeUnder, shape, sheet } from "./svg.js";

const ROW = 100;
const BLANK_RADIUS = 5;
const SIGNS = ["★", "⚔", "●"];

const grid = () => /** @type {NonNullable<MakerFacts["hexes"]>} */ (facts.hexes);
/** @returns {string[][]} */
const symbols = () =>
  draft.map[grid().key].map((/** @type {string} */ row) => row.trim().split(/\s+/).filter(Boolean));
/** @param {string} id */
const rowAndColumn = (id) => [Math.floor(Number(id) / ROW) - 1, (Number(id) % ROW) - 1];

/** @param {string[][]} rows */
function write(rows) {
  const { key, none } = grid();
  for (const row of rows) while (row.at(-1) === none) row.pop();
  while (rows.length > 1 && rows.at(-1)?.length === 0) rows.pop();
  draft.map[key] = rows.map((row, index) => " ".repeat(index) + (row.join(" ") || none));
}

/** @param {string} id */
export function symbolAt(id) {
  const [row, column] = rowAndColumn(id);
  return symbols()[row]?.[column] ?? grid().none;
}

/** @param {string} id @param {string} symbol */
export function paint(id, symbol) {
  const [[row, column], rows] = [rowAndColumn(id), symbols()];
  rows[row] ??= [];
  while (rows[row].length < column) rows[row].push(grid().none);
  rows[row][column] = symbol;
  write(rows);
}

/** A hexagon of the first terrain, with nothing on it. */
export function blankHexes() {
  removeAll();
  for (const { key, form } of fieldsOf(facts.form)) {
    if (fieldsOf(itemOf(itemOf(form))).some((field) => field.key === "at")) draft.map[key] = [];
  }
  const { terrains, none } = grid();
  const span = [...Array(2 * BLANK_RADIUS + 1).keys()];
  const isInside = (/** @type {number} */ sum) => Math.abs(sum - 2 * BLANK_RADIUS) <= BLANK_RADIUS;
  write(span.map((row) => span.map((column) => (isInside(row + column) ? terrains[0].symbol : none))));
}

/** With a margin of empty hexes to paint on. @param {SheetView} view */
export function hexesSheet(view) {
  const [rows, { terrains, none, widest }] = [symbols(), grid()];
  const across = rows.flatMap((row, index) =>
    row.flatMap((each, column) => (each === none ? [] : column + index / 2)),
  );
  const [left, right] = across.length ? [Math.min(...across) - 1, Math.max(...across) + 1] : [0, 6];
  const size = view.width / (right - left + 1);
  const [tall, depth] = [size / Math.sqrt(3), Math.min(rows.length + 1, widest)];
  const cells = [];
  for (let row = 0; row < depth; row += 1) {
    const first = Math.max(0, Math.ceil(left - row / 2));
    for (let column = first; column + row / 2 <= right && column < widest; column += 1) {
      const id = String((row + 1) * ROW + column + 1);
      const [x, y] = [(column + row / 2 - left + 0.5) * size, (row * 1.5 + 1) * tall];
      const terrain = terrains.find(({ symbol }) => symbol === rows[row]?.[column])?.id ?? "nothing";
      const [half, place] = [size / 2, placeAt(id)];
      const d = `M${x} ${y - tall}l${half} ${tall / 2}v${tall}l${-half} ${tall / 2}l${-half} ${-tall / 2}v${-tall}z`;
      const sign = place ? SIGNS[Math.min(tables().indexOf(place.table), 2)] : size > 30 ? id : "";
      const asButton = place && { role: "button", tabindex: 0, "aria-label": titleOf(place) };
      cells.push(
        shape(
          "g",
          { class: classesOf(view, id, `hex on-${terrain}`), "data-place": id, ...asButton },
          shape("path", { class: "face", d }),
          shape("text", { class: place ? "" : "id", x, y: y + 4 }, sign),
        ),
      );
    }
  }
  const drawing = sheet(view.width, Math.ceil((depth * 1.5 + 0.5) * tall), view, cells);
  drawing.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" && event.buttons === 1) view.brushed(placeUnder(event));
  });
  return drawing;
}
