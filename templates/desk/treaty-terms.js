// An exchange or a treaty as an order: writing one, seeing it from the other side, and putting it in a draft.

import { draftOf } from "./canonical.js";
import { hasErrors, review } from "./checking.js";
import { describeValue } from "./describe.js";
import { attempt, button, dialog, fill, form, h, hint, note, outlet } from "./dom.js";
import { controls, problemLine } from "./fields.js";
import { blankValues, kindOf, settle, split, tidyOrder } from "./menu.js";
import { progressOf } from "./progress.js";
import { treatyText } from "./treaty-signing.js";
import { fieldKey, Refusal, say, titleOf } from "./words.js";

document.head.append(h("link", { rel: "stylesheet", href: "treaties.css" }));

/** The first open slot that takes this kind of order. @param {Work[]} works @param {string} kind */
export function workFor(works, kind) {
  return works.find(({ menu }) => kindOf(menu, kind) && !kindOf(menu, kind)?.closed);
}

/** The name of a field for the other side of an exchange. @param {string} id */
function opposite(id) {
  return id.replace(/^(give|get)/, (side) => (side === "give" ? "get" : "give"));
}

/**
 * The order by which the player agrees to what `from` has ordered. Throws unless it is a sound offer to them.
 * @param {Work} work @param {string} kind @param {string} from @param {unknown} terms Unchecked.
 * @returns {Order}
 */
export function answerTo({ menu, report: { player } }, kind, from, terms) {
  const ids = (kindOf(menu, kind)?.fields ?? []).map(({ id }) => id);
  const known = Object.entries(Object(terms)).filter(([id]) => ids.includes(id));
  const { draft, partly } = draftOf(
    JSON.stringify({ orders: [{ [kind]: Object.fromEntries(known) }] }),
    menu,
  );
  if (partly) throw new TypeError();
  const [, written] = split(tidyOrder(menu, draft.orders[0]));
  if (from === player) return { [kind]: written };
  if (![written.with].flat().includes(player)) throw new TypeError();
  if (kind === "exchange") {
    const lots = Object.entries(written).filter(([id]) => opposite(id) !== id);
    return { exchange: { with: from, ...Object.fromEntries(lots.map(([id, lot]) => [opposite(id), lot])) } };
  }
  const { parties, payer } = treatyText(menu, from, written);
  return { treaty: { ...written, with: parties.filter((id) => id !== player), ...(payer && { payer }) } };
}

/** The same whatever the order of keys and lists, and without what is empty. @param {Value} value @returns {Value} */
function sorted(value) {
  if (typeof value !== "object") return value || undefined;
  const parts = Array.isArray(value)
    ? value
    : Object.entries(value).flatMap(([id, part]) =>
        sorted(part) ? [JSON.stringify([id, sorted(part)])] : [],
      );
  return parts.length ? [...parts].sort() : undefined;
}

/** Equal for two of the player's orders that make the same deal. @param {Work} work @param {Order} order */
function gist({ menu, report }, order) {
  const [kind, values] = split(tidyOrder(menu, order));
  if (kind === "treaty") return JSON.stringify(treatyText(menu, report.player, values));
  return JSON.stringify([kind, sorted({ ...values, land: undefined })]);
}

/** @param {Work} work @param {Order[]} orders @param {Order} order */
export function sameDeal(work, orders, order) {
  return orders.find((other) => split(order)[0] in other && gist(work, other) === gist(work, order));
}

/** Every term in full, since this is what will be signed. @param {Work} work @param {Order} order */
export function drawTerms(work, order) {
  const [kind, written] = split(order);
  const { fields, values } = settle(kindOf(work.menu, kind)?.fields, written);
  if (kind === "treaty") values.payer = treatyText(work.menu, work.report.player, written).payer || undefined;
  const rows = fields.map((field) => {
    const told = field.type === "text" ? values[field.id] : describeValue(work, field, values[field.id]);
    const label = titleOf(work.words, fieldKey(field));
    return field.id !== "land" && told && h("div", {}, h("dt", {}, label), h("dd", {}, told));
  });
  return [h("b", {}, titleOf(work.words, `order.${kind}`)), h("dl", { class: "desk-terms" }, rows)];
}

/** As they would be if it were in the draft. @param {Work} work @param {Order} order @returns {Problem[]} */
function problemsWith(work, order) {
  const given = sameDeal(work, work.draft.orders, order);
  const orders = given ? work.draft.orders : [...work.draft.orders, order];
  return review({ ...work, draft: { ...work.draft, orders } }).problems.get(given ?? order) ?? [];
}

/** @param {Work} work @param {Order} order */
function give(work, order) {
  if (work.unread !== undefined) throw new Refusal("deal_unread");
  if (!sameDeal(work, work.draft.orders, order)) work.draft.orders.push(structuredClone(order));
  work.save();
}

/**
 * Whether the order is in the draft and sent, with the buttons that change that.
 * @param {Work} work @param {Desk} desk @param {Order} order
 * @param {{label: string, changed: () => void, given?: () => unknown, leave?: () => void}} how
 */
export function consent(work, desk, order, { label, changed, given, leave }) {
  const [own, problems] = [sameDeal(work, work.draft.orders, order), problemsWith(work, order)];
  async function add() {
    give(work, order);
    desk.restate();
    changed();
    await given?.();
  }
  function remove() {
    work.draft.orders.splice(work.draft.orders.indexOf(/** @type {Order} */ (own)), 1);
    work.save();
    desk.restate();
    changed();
  }
  function send() {
    leave?.();
    desk.go("send");
  }
  const [kind] = split(order);
  if (!own) {
    const outcome = outlet();
    const style = { class: ["exchange", "treaty", "agree"].includes(kind) && "is-primary" };
    const adding = !hasErrors(problems) && button(label, () => attempt(outcome, add), style);
    return [problems.map(problemLine), h("div", { class: "desk-actions" }, adding), outcome];
  }
  const isSent = progressOf(work) === "held";
  const awaitsOthers = ["exchange", "treaty"].includes(kind);
  return [
    problems.map(problemLine),
    isSent
      ? note("good", say(awaitsOthers ? "deal.sent_waiting" : "deal.sent"))
      : note("warning", say("deal.unsent")),
    h(
      "div",
      { class: "desk-actions is-small" },
      !isSent && button(say("deal.to_send"), send, { class: "is-primary" }),
      button(say("deal.remove"), remove),
    ),
  ];
}

/** What the host would answer only when the round is played. @param {Work} work @param {Order} order */
function checkSense(work, order) {
  const [kind, values] = split(order);
  if (kind === "exchange") {
    /** @param {string} side */
    const has = (side) => Object.keys(values).some((id) => id.startsWith(side) && sorted(values[id]));
    if (!has("give") || !has("get")) throw new Refusal("deal_one_sided");
    return;
  }
  const { terms, payer, words, parties } = treatyText(work.menu, work.report.player, values);
  if (!(terms.length || payer || words)) throw new Refusal("deal_no_terms");
  if (payer && !(parties.length === 2 && parties.includes(payer))) throw new Refusal("deal_tribute");
}

/**
 * Asks for the terms, and puts the order in the draft.
 * @param {Work[]} works @param {string} kind @param {string[]} parties None if the player is yet to choose.
 * @returns {Promise<Values | null>}
 */
export function writeDeal(works, kind, parties) {
  const work = workFor(works, kind);
  if (!work) throw new Refusal(`deal_no_${kind}`);
  const all = kindOf(work.menu, kind)?.fields ?? [];
  const isFixed = kind === "treaty" ? parties.length > 0 : parties.length === 1;
  const values = { ...blankValues(all), ...(isFixed && { with: kind === "treaty" ? parties : parties[0] }) };
  const fields = all.filter(({ id }) => !(isFixed && id === "with"));
  const order = () => tidyOrder(work.menu, { [kind]: values });
  const [body, remarks] = [h("div"), h("div", { role: "status" })];
  /** @type {((review: Review) => void)[]} */
  let updates = [];
  /** @type {Editor} */
  const editor = {
    menu: work.menu,
    words: work.words,
    campaign: work.session.campaign,
    opened: new Set(),
    live: (update) => updates.push(update),
    changed() {
      const checked = review(work);
      for (const update of updates) update(checked);
      fill(remarks, problemsWith(work, order()).map(problemLine));
    },
    redraw(focus) {
      updates = [];
      fill(body, controls(editor, fields, values, "deal"));
      editor.changed();
      if (focus) document.getElementById(focus)?.focus();
    },
  };
  editor.redraw();
  return new Promise((resolve) => {
    const done = () => {
      if (hasErrors(problemsWith(work, order()))) throw new Refusal("deal_faulty");
      checkSense(work, order());
      give(work, order());
      resolve(split(order())[1]);
      box.close();
    };
    const title = titleOf(work.words, `order.${kind}`);
    const asking = form(done, say("deal.done"), hint(say(`deal.help_${kind}`)), body, remarks);
    const box = dialog(title, say("deal.cancel"), asking);
    box.addEventListener("close", () => resolve(null));
  });
}
