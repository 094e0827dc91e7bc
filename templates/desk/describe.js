// Puts orders, values and costs in words, for the lines that sum them up.

import { isForced, kindOf, settle, split } from "./menu.js";
import { gaugeOf, groupsOf, roundsOf } from "./riders.js";
import { choiceKey, fieldKey, lang, nameOf, say, titleOf } from "./words.js";

const LONGEST_QUOTE = 40;
/** @type {Record<string, string>} */
const PRINTED = { ">=": "≥", "<=": "≤", "!=": "≠" };

/** @param {Offer} offer @param {Field} field @param {Value} value @param {Values} scope @returns {string} */
export function describeValue(offer, field, value, scope = {}) {
  /** @param {string} id */
  const name = (id) => nameOf(offer.words, choiceKey(field, id));
  /** @param {Values} values */
  const group = (values) => describeFields(offer, field.fields ?? [], values, scope);
  if (value === undefined) return "";
  switch (field.type) {
    case "flag":
      return say(value ? "yes" : "no");
    case "choice":
      return name(value);
    case "counts":
      return Object.entries(value)
        .map(([id, count]) => `${name(id)}\u00a0×\u00a0${count}`)
        .join(", ");
    case "list":
      return value.map(name).join(", ");
    case "text":
      return [...value].length > LONGEST_QUOTE ? `${[...value].slice(0, LONGEST_QUOTE).join("")}…` : value;
    case "group":
      return group(value);
    case "rows":
      return value.map((/** @type {Values} */ row) => `(${group(row)})`).join(" ");
    case "orders":
      return value.map((/** @type {Order} */ order) => `(${describeOrder(offer, order)})`).join(" ");
    default:
      return String(value);
  }
}

/** @param {Offer} offer @param {Field[]} all @param {Values} written @param {Values} outer */
export function describeFields(offer, all, written, outer = {}) {
  const { fields, scope } = settle(all, written, outer);
  const parts = [];
  for (const field of fields) {
    const value = written[field.id];
    if (field.default !== undefined && isForced(field, scope, value)) continue;
    const label = nameOf(offer.words, fieldKey(field));
    const told = describeValue(offer, field, value, scope);
    if (field.type === "flag" && value) parts.push(label);
    else if (told && (field.type !== "flag" || (field.default ?? field.optional)))
      parts.push(`${label}: ${told}`);
  }
  return parts.join("; ");
}

/** @param {Offer} offer @param {string} id @param {boolean} [denied] */
export function describeGauge({ menu, words }, id, denied) {
  const { word = id, place } = gaugeOf(menu, id) ?? {};
  const name = nameOf(words, denied ? word.replace(".", ".not_") : word);
  return place ? `${name} (${nameOf(words, place)})` : name;
}

/** An order's fields, then when it is given. @param {Offer} offer @param {Order} order */
export function describeDetails(offer, order) {
  const [id, values] = split(order);
  const fields = describeFields(offer, kindOf(offer.menu, id)?.fields ?? [], values);
  return [fields, describeRiders(offer, values)].filter(Boolean).join("; ");
}

/** @param {Offer} offer @param {Values} values @returns {string} */
export function describeRiders(offer, values) {
  const [first, last] = roundsOf(offer.menu, values);
  /** @param {Clause} clause */
  const clause = ({ gauge, sign, number }) =>
    describeGauge(offer, gauge, sign === "not") +
    (/[<=>]/.test(sign) ? ` ${PRINTED[sign] ?? sign}\u00a0${number}` : "");
  const groups = values.if ? groupsOf(values.if) : [];
  const condition = groups.map((group) => group.map(clause).join(` ${say("form.and")} `));
  const parts = [
    values.round && say(first === last ? "form.round" : "form.rounds", { first, last }),
    values.repeat && say("form.repeats"),
    values.if && say("form.if", { condition: condition.join(` ${say("form.or")} `) }),
    values.else && say("form.else", { order: describeOrder(offer, values.else) }),
  ];
  return parts.filter(Boolean).join("; ");
}

/** @param {Draft["away"]} away */
export function describeAbsence(away) {
  if (!away) return away === false ? say("form.back") : "";
  return say("form.away_until", { until: away.until }) + (away.bot ? `; ${say("form.away_bot")}` : "");
}

/** An order in force may be of a kind that this menu has no words for. @param {Offer & {report: PrivateReport}} work @param {number} index */
export function describeInForce(work, index) {
  return work.report.pages[lang].plan?.orders[index] ?? describeOrder(work, work.report.repeating[index]);
}

/** @param {Offer} offer @param {Order} order */
export function describeOrder(offer, order) {
  return [titleOf(offer.words, `order.${split(order)[0]}`), describeDetails(offer, order)]
    .filter(Boolean)
    .join(" — ");
}

/** Leaves out what names no budget, which is free. @param {Offer} offer @param {Cost} cost */
export function describeCost({ menu, words }, cost) {
  return Object.entries(cost)
    .filter(([id, amount]) => amount !== 0 && menu.budgets?.[id] && !menu.budgets[id].internal)
    .map(
      ([id, amount]) => `${nameOf(words, `budget.${id}`)}\u00a0${amount > 0 ? "−" : "+"}${Math.abs(amount)}`,
    )
    .join(", ");
}
