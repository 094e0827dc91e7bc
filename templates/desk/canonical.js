// An envelope's orders as a draft. `sss seal` and the desk write them in canonical form, so this only gives each
// value its type: what people type is read by the engine alone.

import { kindOf, split } from "./menu.js";
import { fromYaml } from "./yaml-text.js";

/** @type {Field[]} */
const RIDERS = [
  { id: "repeat", type: "flag" },
  { id: "if", type: "text" },
  { id: "round", type: "text" },
];
/** @type {Field[]} */
const ABSENCE = [
  { id: "until", type: "number" },
  { id: "bot", type: "flag" },
];

/** @param {unknown} value @returns {Values} */
function mapping(value) {
  if (!value || typeof value !== "object" || Array.isArray(value)) throw new TypeError();
  return value;
}

/** @param {unknown} value @param {RegExp} shape */
function scalar(value, shape = /^/) {
  if (typeof value !== "string" || !shape.test(value)) throw new TypeError();
  return value;
}

/** @param {unknown} value */
const number = (value) => Number(scalar(value, /^-?\d{1,9}$/));
/** @param {unknown} value */
const flag = (value) => scalar(value, /^(true|false)$/) === "true";

/** @param {Values} values @param {(value: Value, key: string) => Value} convert */
function eachValue(values, convert) {
  return Object.fromEntries(
    Object.entries(mapping(values)).map(([key, value]) => [key, convert(value, key)]),
  );
}

/** @param {Menu} menu @param {Field[] | undefined} fields @param {Values} values @returns {Values} */
function typedFields(menu, fields, values) {
  return eachValue(values, (value, key) => {
    const field = fields?.find(({ id }) => id === key);
    switch (field?.type) {
      case "number":
        return number(value);
      case "flag":
        return flag(value);
      case "choice":
      case "text":
        return scalar(value);
      case "counts":
        return eachValue(value, number);
      case "list":
        return value.map((/** @type {unknown} */ item) => scalar(item));
      case "group":
        return typedFields(menu, field.fields, value);
      case "rows":
        return value.map((/** @type {Values} */ row) => typedFields(menu, field.fields, row));
      case "orders":
        return value.map((/** @type {Order} */ order) => typedOrder(menu, order));
      default:
        throw new TypeError();
    }
  });
}

/** @param {Menu} menu @param {Order} order @returns {Order} */
function typedOrder(menu, order) {
  const [id, values] = split(mapping(order));
  const kind = kindOf(menu, id);
  if (!kind || Object.keys(order).length > 1) throw new TypeError();
  const { else: instead, ...rest } = mapping(values);
  const typed = typedFields(menu, [...(kind.fields ?? []), ...RIDERS], rest);
  if (/^\d+$/.test(rest.round)) typed.round = number(rest.round);
  return { [id]: instead ? { ...typed, else: typedOrder(menu, instead) } : typed };
}

/** `partly` says that something was in another form, or is no longer on the menu. @param {string} plain @param {Menu} menu */
export function draftOf(plain, menu) {
  let partly = false;
  /** @template Item @param {() => Item[]} convert @returns {Item[]} */
  function unlessOdd(convert) {
    try {
      return convert();
    } catch {
      partly = true;
      return [];
    }
  }
  /** @template Item @param {Value} items @param {(item: Value) => Item} convert */
  const each = (items, convert) =>
    unlessOdd(() => items.flatMap((/** @type {Value} */ item) => unlessOdd(() => [convert(item)])));

  const [file = {}] = unlessOdd(() => [mapping(fromYaml(plain))]);
  const {
    speech = "",
    orders = [],
    policies = {},
    letters = [],
    cancel = [],
    to_master = "",
    away,
    ...rest
  } = file;
  /** @type {Draft} */
  const draft = {
    speech: unlessOdd(() => [scalar(speech)]).join(""),
    orders: each(orders, (order) => typedOrder(menu, order)),
    policies: unlessOdd(() => [typedFields(menu, menu.policies, policies)])[0] ?? {},
    letters: each(letters, ({ to, sealed }) => ({ to: scalar(to), sealed: scalar(sealed) })),
    cancel: each(cancel, number),
    to_master: unlessOdd(() => [scalar(to_master)]).join(""),
  };
  if (away !== undefined) {
    const absence = () => (away === "false" ? false : typedFields(menu, ABSENCE, away));
    draft.away = /** @type {Draft["away"]} */ (unlessOdd(() => [absence()])[0]);
  }
  const isHeader = Object.keys(rest).every((key) =>
    ["campaign", "slot", "player", "by_bot", "signatures"].includes(key),
  );
  return { draft, partly: partly || !isHeader };
}
