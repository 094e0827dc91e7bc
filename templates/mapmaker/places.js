// Finds, adds, joins and removes the draft's places, knowing the map only by its form.

import { lang, say } from "../desk/words.js";
import { draft, facts } from "./draft.js";
import { fieldsOf, freshValue, itemOf } from "./forms.js";

/** The keys that between them name a place, on itself or under its `name`. */
export const NAME_KEYS = ["name", "ru", "en", "gen", "acc"];

/** @param {string} table */
export function tableField(table) {
  return /** @type {MapField} */ (fieldsOf(facts.form).find(({ key }) => key === table));
}

/** @param {string} table */
export function placeFields(table) {
  return fieldsOf(itemOf(tableField(table).form));
}

/** The map's keys that hold regions, or things on hexes. */
export function tables() {
  if (!facts.hexes) return Object.keys(facts.tables);
  const lists = fieldsOf(facts.form).filter(({ form }) => form.type === "list");
  return lists.map(({ key }) => key).filter((table) => placeFields(table).some(({ key }) => key === "at"));
}

/** @returns {MapPlace[]} */
export function places() {
  return tables().flatMap((table) => {
    const held = draft.map[table] ?? [];
    return Object.entries(held).map(([key, record]) => {
      const id = Array.isArray(held) ? String(record.id ?? record.at) : key;
      return { id, table, record };
    });
  });
}

/** @param {string} id */
export function placeAt(id) {
  return places().find((place) => place.id === id);
}

/** "" if it has none. @param {MapPlace} place @returns {string} */
export function givenName({ record }) {
  const name = record.name ?? record;
  return typeof name === "string" ? name : name[lang] || name.ru || name.en || "";
}

/** @param {MapPlace} place */
export function titleOf(place) {
  const { id, table } = place;
  if (facts.hexes) return `${say("maker.hex", { id })} ${givenName(place)}`.trim();
  const name = givenName(place);
  if (name) return /^\d+$/.test(id) ? `${id}. ${name}` : name;
  return `${say(`maker.kind.${facts.tables[table].kind}`)} ${id.replace(/^\D+(?=\d)/, "")}`;
}

/** What was worked out from the old name goes with it. @param {MapPlace} place @param {string} typed */
export function rename({ table, record }, typed) {
  const name = typed.trim().replace(/\s+/g, " ");
  const spelt = { [/[а-яё]/i.test(name) ? "ru" : "en"]: name };
  const field = placeFields(table).find(({ key }) => key === "name");
  for (const key of NAME_KEYS) delete record[key];
  if (name) Object.assign(record, field ? { name: field.form.type === "text" ? name : spelt } : spelt);
}

/** @param {MapForm} form */
export function isLinks(form) {
  return form.type === "list" && form.item.type === "place";
}

/** @param {MapForm} form @param {string} table */
export function mayName(form, table) {
  return form.type === "place" && (form.tables.length === 0 || form.tables.includes(table));
}

/** @param {MapPlace} place */
function linkFields({ table }) {
  return placeFields(table).filter(({ form }) => isLinks(form));
}

/** @param {MapPlace} place @returns {string[]} */
export function linksFrom(place) {
  return linkFields(place).flatMap(({ key }) => place.record[key] ?? []);
}

/** @param {MapPlace} one @param {MapPlace} other */
export function areJoined(one, other) {
  return linksFrom(one).includes(other.id) || linksFrom(other).includes(one.id);
}

/** The list in which one of them would name the other. @param {MapPlace} one @param {MapPlace} other */
export function joint(one, other) {
  for (const [from, to] of [
    [one, other],
    [other, one],
  ]) {
    const field = linkFields(from).find(({ form }) => mayName(itemOf(form), to.table));
    if (field && from.id !== to.id) return { record: from.record, key: field.key, id: to.id };
  }
}

/** @param {MapPlace} one @param {MapPlace} other */
export function toggleLink(one, other) {
  const way = joint(one, other);
  if (way && !areJoined(one, other)) {
    way.record[way.key] = [...(way.record[way.key] ?? []), way.id];
    return;
  }
  for (const place of [one, other]) {
    for (const { key } of linkFields(place)) {
      place.record[key] = (place.record[key] ?? []).filter(
        (/** @type {string} */ id) => id !== one.id && id !== other.id,
      );
    }
  }
}

/** Puts each ring of seas in order again. */
export function orderRings() {
  for (const [table, { clockwise }] of Object.entries(facts.tables)) {
    /** @type {Values[]} */
    const ring = (clockwise && draft.map[table]) || [];
    const [x, y] = [0, 1].map((axis) => ring.reduce((sum, { at }) => sum + at[axis], 0) / ring.length);
    const bearing = (/** @type {Values} */ { at }) => Math.atan2(at[1] - y, at[0] - x);
    ring.sort((one, other) => bearing(one) - bearing(other));
  }
}

/** @param {string} table @param {number[] | string} at A point, or a hex. @returns {string} Its id. */
export function addPlace(table, at) {
  const { kind, usual } = facts.tables[table] ?? { kind: "", usual: {} };
  const { form } = tableField(table);
  const record = freshValue(itemOf(form));
  for (const { key, form } of placeFields(table)) {
    if (key in usual && !NAME_KEYS.includes(key) && !isLinks(form)) record[key] = structuredClone(usual[key]);
  }
  record.at = at;
  const stem = kind === "land" ? "" : kind;
  let number = 1;
  while (placeAt(`${stem}${number}`)) number += 1;
  const id = typeof at === "string" ? at : `${stem}${number}`;
  if (form.type === "mapping") draft.map[table] = { ...draft.map[table], [id]: record };
  else draft.map[table] = [...(draft.map[table] ?? []), id === at ? record : { ...record, id }];
  orderRings();
  return id;
}

/** @param {MapForm} form @param {Value} value @param {string} id @returns {boolean} */
function mentions(form, value, id) {
  if (form.type === "record") return form.fields.some(({ key, form }) => mentions(form, value?.[key], id));
  if ("item" in form) return Object.values(value ?? {}).some((item) => mentions(form.item, item, id));
  return form.type === "place" && value === id;
}

/** Whatever names it goes too, such as a mission to hold it. @param {MapPlace} place */
export function removePlace(place) {
  for (const other of places()) if (areJoined(place, other)) toggleLink(place, other);
  for (const { key, form } of fieldsOf(facts.form)) {
    const held = draft.map[key];
    if (!("item" in form && held)) continue;
    const isPlaces = tables().includes(key);
    const kept = Object.entries(held).filter(([, item]) =>
      isPlaces ? item !== place.record : !mentions(form.item, item, place.id),
    );
    draft.map[key] = form.type === "list" ? kept.map(([, item]) => item) : Object.fromEntries(kept);
  }
}

export function removeAll() {
  for (const place of places()) removePlace(place);
}
