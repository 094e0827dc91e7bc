// The sheet of a map of regions: pins and the lines between them, over the picture if there is one.

import { draft, facts } from "./draft.js";
import { givenName, linksFrom, placeAt, places, titleOf } from "./places.js";
import { classesOf, shape, sheet } from "./svg.js";

const PIN = 15;
const LONGEST_LABEL = 14;
const [HALF_LETTER, LINE] = [3.4, 13];

/** @param {SheetView} view */
export function regionsSheet(view) {
  const [width, height] = [view.width, Math.round(view.width * (draft.picture?.tall ?? 1))];
  const point = (/** @type {MapPlace} */ { record }) => [
    (record.at[0] * width) / 100,
    (record.at[1] * height) / 100,
  ];
  const kindOf = (/** @type {MapPlace} */ { table }) => facts.tables[table].kind;

  const lines = places().flatMap((place) =>
    linksFrom(place).flatMap((id) => {
      const other = placeAt(id);
      if (!other) return [];
      const d = `M${point(place)}L${point(other)}`;
      return [shape("path", { class: "halo", d }), shape("path", { class: `link to-${kindOf(other)}`, d })];
    }),
  );
  /** The middle and the half-width of each label so far. @type {number[][]} */
  const written = [];

  /** None if it would cover another, until the sheet is enlarged. @param {MapPlace} place */
  function labelOf(place) {
    const [[across, down], name] = [point(place), givenName(place)];
    const label = name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL - 1)}…` : name;
    const half = label.length * HALF_LETTER;
    const x = Math.min(Math.max(across, half), width - half);
    const y = down + (down > height - 30 ? -PIN - 5 : PIN + LINE);
    if (
      !label ||
      written.some(([at, top, other]) => Math.abs(at - x) < half + other && Math.abs(top - y) < LINE)
    )
      return [];
    written.push([x, y, half]);
    return [shape("text", { class: "name", x, y }, label)];
  }

  const chosenFirst = places().sort((one, other) => +(other.id === view.chosen) - +(one.id === view.chosen));
  const labels = new Map(chosenFirst.map((place) => [place.id, labelOf(place)]));
  const pins = places().map((place) => {
    const [[x, y], kind] = [point(place), kindOf(place)];
    const look = classesOf(view, place.id, `pin is-${kind} on-${place.record.terrain ?? kind}`);
    return shape(
      "g",
      { class: look, "data-place": place.id, role: "button", tabindex: 0, "aria-label": titleOf(place) },
      shape("circle", { class: "reach", cx: x, cy: y, r: PIN + 6 }),
      shape("circle", { class: "face", cx: x, cy: y, r: PIN }),
      shape("text", { x, y: y + 5 }, /^\d+$/.test(place.id) ? place.id : kind === "sea" ? "≈" : "·"),
      ...(labels.get(place.id) ?? []),
    );
  });
  const picture = draft.picture ? [shape("image", { href: draft.picture.source, width, height })] : [];
  return sheet(width, height, view, [...picture, ...lines, ...pins]);
}
