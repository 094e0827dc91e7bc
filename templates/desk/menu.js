// What a menu means, whatever the game: which fields apply, their defaults, and orders in canonical form.

/** @param {Menu} menu @param {string} id */
export function kindOf(menu, id) {
  return menu.orders?.find((kind) => kind.id === id);
}

/** An order's kind and values. @param {Order} order */
export function split(order) {
  return Object.entries(order)[0];
}

/** @param {When | undefined} when @param {Values} scope */
export function applies(when, scope) {
  return Object.entries(when ?? {}).every(([id, allowed]) => allowed.includes(scope[id] ?? false));
}

/** A choice may be listed several times; the first that applies counts. @param {Field} field @param {Values} scope */
export function openChoices(field, scope) {
  /** @type {Map<string, Choice>} */
  const open = new Map();
  for (const choice of field.choices ?? []) {
    if (!open.has(choice.id) && applies(choice.when, scope)) open.set(choice.id, choice);
  }
  return [...open.values()];
}

/** Whether a choice has its one possible value, and so asks nothing. @param {Field} field @param {Values} scope @param {Value} value */
export function isForced(field, scope, value) {
  const open = openChoices(field, scope);
  return field.type === "choice" && !field.optional && open.length === 1 && open[0].id === value;
}

/** Fills in `{field}` and `{item}` in a budget's id or a claim. @param {string} pattern @param {Values} values */
export function filled(pattern, values) {
  return pattern.replace(/\{(\w+)\}/g, (_, id) => String(values[id] ?? ""));
}

/** A word as it is compared. @param {string} spelling */
export function fold(spelling) {
  const lowered = spelling.normalize("NFKC").toLowerCase().replaceAll("ё", "е");
  return lowered.replace(/[\s_\-‐-―−]+/g, " ").trim();
}

/** Text as the host will keep it. @param {string} text @param {boolean} [multiline] */
export function tidyText(text, multiline) {
  const clean = text
    .replace(/\r\n|[\r\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(
      /(?![\n\t])[\p{Cc}\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ufffe\uffff]/gu,
      "",
    )
    .replace(/\p{Zs}/gu, " ")
    .normalize();
  if (!multiline) return clean.replace(/\s+/g, " ").trim();
  return clean
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n")
    .trim();
}

/** What an untouched control says, where that is an answer. @param {Field} field */
function nothing({ type, least }) {
  const answers = {
    flag: false,
    counts: {},
    group: {},
    list: [],
    rows: [],
    orders: [],
    text: least ? undefined : "",
  };
  return /** @type {Values} */ (answers)[type];
}

/** @param {Field} field @param {Value} written */
function settledValue(field, written) {
  if (field.default !== undefined) return written ?? field.default;
  if (!field.optional) return written ?? nothing(field);
  const emptied = typeof written === "object" && field.type !== "group" && !Object.keys(written).length;
  return emptied ? undefined : written;
}

/**
 * The fields that apply, their values with defaults filled in, and those together with the enclosing ones.
 * @param {Field[]} all @param {Values} written @param {Values} outer
 */
export function settle(all = [], written, outer = {}) {
  /** @type {Values} */
  const values = {};
  const applying = new Set();
  // A field may depend on a later one, and rows on any of their neighbours.
  /** @param {Field} field */
  const rank = (field) => (field.fields ? 2 : 0) + (field.when ? 1 : 0);
  for (const field of [...all].sort((one, other) => rank(one) - rank(other))) {
    if (!applies(field.when, { ...outer, ...values })) continue;
    applying.add(field);
    const value = settledValue(field, written[field.id]);
    if (value !== undefined) values[field.id] = value;
  }
  return { fields: all.filter((field) => applying.has(field)), values, scope: { ...outer, ...values } };
}

/** What a new order or row starts with: whatever leaves the player no choice. @param {Field[]} fields */
export function blankValues(fields = []) {
  /** @type {Values} */
  const values = {};
  for (const field of fields.filter((each) => each.default === undefined && !each.optional)) {
    const { id, type, least = 0, most = Infinity, choices } = field;
    if (type === "number") values[id] = Math.max(least, Math.min(0, most));
    if (type === "choice" && choices?.length === 1) values[id] = choices[0].id;
    if (type === "group") values[id] = blankValues(field.fields);
    if (type === "rows") values[id] = Array.from({ length: least }, () => blankValues(field.fields));
  }
  return values;
}

/** @param {Menu} menu @param {Field} field @param {Value} value @param {Values} scope @returns {Value} */
export function tidyValue(menu, field, value, scope = {}) {
  if (field.type === "text") return tidyText(value, field.multiline);
  if (field.type === "group") return tidyValues(menu, field.fields, value, scope);
  if (field.type === "rows")
    return value.map((/** @type {Values} */ row) => tidyValues(menu, field.fields, row, scope));
  if (field.type === "orders") return value.map((/** @type {Order} */ order) => tidyOrder(menu, order));
  return value;
}

/** @param {Menu} menu @param {Field[] | undefined} all @param {Values} written @param {Values} outer @returns {Values} */
function tidyValues(menu, all, written, outer) {
  const { fields, values, scope } = settle(all, written, outer);
  const given = fields.filter(
    ({ id, default: standard }) => id in values && (id in written || standard === undefined),
  );
  return Object.fromEntries(
    given.map((field) => [field.id, tidyValue(menu, field, values[field.id], scope)]),
  );
}

/** An order as it is sent: without the fields that no longer apply. @param {Menu} menu @param {Order} order @returns {Order} */
export function tidyOrder(menu, order) {
  const [id, written] = split(order);
  const kind = kindOf(menu, id);
  if (!kind) return order;
  /** @type {Values} */
  const riders = {
    ...(written.if && { if: written.if }),
    ...(written.if && written.else && { else: tidyOrder(menu, written.else) }),
    ...(written.round ? { round: written.round } : written.repeat && { repeat: true }),
  };
  return { [id]: { ...tidyValues(menu, kind.fields, written, {}), ...riders } };
}

/** The policies that differ from those in force. @param {Menu} menu @param {Values} policies */
export function changedPolicies(menu, policies) {
  /** @param {Field} field @param {Value} value */
  const said = (field, value) => value !== undefined && JSON.stringify([tidyValue(menu, field, value)]);
  return (menu.policies ?? []).filter(
    (field) => field.id in policies && said(field, policies[field.id]) !== said(field, field.default),
  );
}
