// The form for the chosen place.

import { button, checkbox, h, labelled } from "../desk/dom.js";
import { lang, say } from "../desk/words.js";
import { change, draft, facts } from "./draft.js";
import { fieldControl, folded, freshId, numberControl, optionsOf } from "./fields.js";
import { fieldsOf, itemOf } from "./forms.js";
import * as map from "./places.js";

/** Whether it is among the bases or the crown lands, or is some side's home. @param {MapPlace} place */
function roles({ id, table }) {
  return fieldsOf(facts.form).map(({ key, label, form }) => {
    if (!map.mayName(itemOf(form), table)) return null;
    /** @param {boolean} on */
    function list(on) {
      const others = (draft.map[key] ?? []).filter((/** @type {string} */ other) => other !== id);
      draft.map[key] = on ? [...others, id] : others;
    }
    if (form.type !== "mapping") {
      return checkbox(freshId(), label[lang], draft.map[key]?.includes(id), (on) => change(() => list(on)));
    }
    const sides = optionsOf(form.key).map(([side, name]) => {
      /** @param {boolean} on */
      function seat(on) {
        draft.map[key] = { ...draft.map[key], [side]: id };
        if (!on) delete draft.map[key][side];
      }
      return checkbox(freshId(), name, draft.map[key]?.[side] === id, (on) => change(() => seat(on)));
    });
    return sides.length > 0 && h("fieldset", {}, h("legend", {}, label[lang]), sides);
  });
}

/** The same as the Join tool, for a keyboard. @param {MapPlace} place */
function neighbours(place) {
  const toggle = (/** @type {MapPlace} */ other) => change(() => map.toggleLink(place, other));
  return map
    .places()
    .filter((other) => map.joint(place, other))
    .map((other) =>
      checkbox(freshId(), map.titleOf(other), map.areJoined(place, other), () => toggle(other)),
    );
}

/** @param {MapPlace} place */
function position({ record }) {
  return ["across", "down"].map((name, axis) => {
    /** @param {number} share */
    function set(share) {
      record.at[axis] = share;
      map.orderRings();
    }
    const value = { get: () => record.at[axis], set, required: true };
    return numberControl({ type: "number", whole: false, least: 0, most: 100 }, say(`maker.${name}`), value);
  });
}

/** @param {MapPlace} place @param {Child} remarks @param {{move: () => void, removed: () => void}} then */
export function placePanel(place, remarks, { move, removed }) {
  const fields = map
    .placeFields(place.table)
    .filter(({ key, form }) => !["id", "at"].includes(key) && !map.isLinks(form));
  const usual = facts.tables[place.table]?.usual ?? {};
  const isFirst = (/** @type {MapField} */ { key, required }) =>
    !map.NAME_KEYS.includes(key) && (required || key in usual);
  const controls = (/** @type {MapField[]} */ some) => some.map((field) => fieldControl(place.record, field));
  const more = folded(say("maker.more"), () => [
    controls(fields.filter((field) => !isFirst(field))),
    !facts.hexes && [position(place), folded(say("maker.tool.join"), () => neighbours(place))],
  ]);

  function renamed() {
    more.open = false;
    change(() => map.rename(place, name.value), `name ${place.id}`);
    heading.textContent = map.titleOf(place);
  }
  function remove() {
    change(() => map.removePlace(place));
    removed();
  }
  const heading = h("h2", {}, map.titleOf(place));
  const name = h("input", { id: "name", value: map.givenName(place), maxlength: 60, oninput: renamed });
  return h(
    "section",
    { class: "desk-card maker-place" },
    heading,
    fields.some(({ key }) => map.NAME_KEYS.includes(key)) &&
      labelled(say("maker.name"), name, say("maker.name_help")),
    h(
      "div",
      { class: "desk-actions is-small" },
      button(say("maker.move"), move),
      button(say("maker.delete"), remove),
    ),
    remarks,
    h("div", { class: "maker-pairs" }, controls(fields.filter(isFirst))),
    roles(place),
    !(facts.hexes && fields.every(isFirst)) && more,
  );
}

/** What belongs to no place, such as factions and missions. */
export function restPanel() {
  const fields = fieldsOf(facts.form).filter(
    ({ key }) => !map.tables().includes(key) && key !== facts.hexes?.key,
  );
  const part = (/** @type {MapField} */ field) =>
    folded(field.label[lang], () => fieldControl(draft.map, field));
  return (
    fields.length > 0 && folded(say("maker.rest"), () => h("div", { class: "desk-part" }, fields.map(part)))
  );
}
