// The sheet of a map of regions: pins and the lines between them, over the picture if there is one.

import { draft, facts } from "./draft.js";
import { givenName, linksFrom, placeAt, places, titleOf } from "./places.js";
import { classesOf, shape, sheet } from "./svg.js";

const PIN = 15;
const LONGEST_LABEL = 14;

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
  const pins = places().map((place) => {
    const [[x, y], name, kind] = [point(place), givenName(place), kindOf(place)];
    const label = name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL - 1)}…` : name;
    const look = classesOf(view, place.id, `pin is-${kind} on-${place.record.terrain ?? kind}`);
    return shape(
      "g",
      { class: look, "data-place": place.id, role: "button", tabindex: 0, "aria-label": titleOf(place) },
      shape("circle", { class: "reach", cx: x, cy: y, r: PIN + 6 }),
      shape("circle", { class: "face", cx: x, cy: y, r: PIN }),
      shape("text", { x, y: y + 5 }, /^\d+$/.test(place.id) ? place.id : kind === "sea" ? "≈" : "·"),
      shape(
        "text",
        {
          class: "name",
          x: Math.min(Math.max(x, label.length * 3.4), width - label.length * 3.4),
          y: y + (y > height - 30 ? -PIN - 5 : PIN + 13),
        },
        label,
      ),
    );
  });
  const picture = draft.picture ? [shape("image", { href: draft.picture.source, width, height })] : [];
  return sheet(width, height, view, [...picture, ...lines, ...pins]);
}
