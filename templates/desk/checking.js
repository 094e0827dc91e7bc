// Holds a draft against its menu, at each keystroke and with no engine: limits, clashes and budgets.
// tests/desk/test_checking.py holds it to orders/checking.py.

import { SECRET_KEY } from "./engine.js";
import { changedPolicies, filled, kindOf, openChoices, settle, split, tidyText } from "./menu.js";
import { gaugeOf, groupsOf, holds, roundsOf } from "./riders.js";
import { choiceKey, fieldKey, nameOf, say, titleOf } from "./words.js";

/** @param {string} code @param {Record<string, string | number>} values @returns {Problem} */
function problem(code, values = {}) {
  return { message: say(`problem.${code}`, values) };
}

/** @param {Problem[]} problems */
export function hasErrors(problems) {
  return problems.some(({ warning }) => !warning);
}

/** The problems and the cost of one order or policy. */
class FieldCheck {
  /** @type {Problem[]} */
  problems = [];
  /** @type {Cost} */
  cost = {};
  /** @type {Order[][]} */
  nested = [];

  /** @param {Work} work */
  constructor(work) {
    this.words = work.words;
    this.limits = work.session.campaign.limits;
  }

  /** @param {Cost | undefined} cost @param {number} times @param {Values} scope */
  pay(cost, times, scope) {
    for (const [pattern, amount] of Object.entries(cost ?? {})) {
      const budget = filled(pattern, scope);
      this.cost[budget] = (this.cost[budget] ?? 0) + amount * times;
    }
  }

  /** @param {Field[] | undefined} all @param {Values} written @param {Values} outer */
  fields(all, written, outer) {
    const { fields, values, scope } = settle(all, written, outer);
    for (const field of fields) {
      if (field.id in values) this.value(field, values[field.id], scope);
      else if (!field.optional) this.complain("missing", field);
    }
    return scope;
  }

  /** @param {Field} field @param {Value} value @param {Values} scope */
  value(field, value, scope) {
    switch (field.type) {
      case "number":
        if (!Number.isInteger(value)) return this.complain("not_count", field);
        this.within({ most: this.limits.number, ...field }, value, "number");
        return this.pay(field.cost, value * (scope[field.times ?? ""] ?? 1), scope);
      case "flag":
        return this.pay(field.cost, value ? 1 : 0, scope);
      case "choice":
        return this.chosen(field, value, 1, scope);
      case "counts": {
        const counts = Object.values(value);
        if (counts.some((count) => !Number.isInteger(count) || count < 0 || count > this.limits.number)) {
          return this.complain("not_count", field);
        }
        for (const item in value) this.chosen(field, item, value[item], scope);
        const total = counts.reduce((sum, count) => sum + count, 0);
        return this.within(field, total, "total");
      }
      case "list":
        for (const item of value) this.chosen(field, item, 1, scope);
        if (!field.repeats && new Set(value).size < value.length) this.complain("listed_twice", field);
        return this.within(field, value.length, "total");
      case "text":
        return this.within(
          { most: this.limits.text, ...field },
          [...tidyText(value, field.multiline)].length,
          "text",
        );
      case "group":
        return void this.fields(field.fields, value, scope);
      case "rows":
        for (const row of value) this.pay(field.cost, 1, this.fields(field.fields, row, scope));
        return this.within(field, value.length, "total");
      case "orders":
        this.nested.push(value);
        return this.within(field, value.length, "total");
    }
  }

  /** @param {Field} field @param {string} item @param {number} count @param {Values} scope */
  chosen(field, item, count, scope) {
    const choice = openChoices(field, scope).find(({ id }) => id === item);
    const name = nameOf(this.words, choiceKey(field, item));
    if (!choice) return this.complain("not_offered", field, { name });
    if (choice.most !== undefined && count > choice.most)
      this.complain("too_many_of", field, { name, most: choice.most });
    this.pay(choice.cost, count, { ...scope, item });
    this.pay(field.cost, count, { ...scope, item });
  }

  /** @param {Field} field @param {number} amount @param {"number" | "total" | "text"} what */
  within(field, amount, what) {
    const { least = 0, most = Infinity } = field;
    if (amount < least) this.complain(`${what}_low`, field, { amount, least });
    else if (amount > most) this.complain(`${what}_high`, field, { amount, most });
  }

  /** @param {string} code @param {Field} field @param {Record<string, string | number>} values */
  complain(code, field, values = {}) {
    this.problems.push(problem(code, { field: titleOf(this.words, fieldKey(field)), ...values }));
  }
}

/** What the orders accepted so far have used up. */
class Ledger {
  /** @type {{kind: OrderKind, values: Values}[]} */
  given = [];
  /** @type {Map<string, {value: string, kind: OrderKind}>} */
  claims = new Map();
  /** @type {Cost} */
  spent = {};
  /** The same, with unfinished and overspent orders too, so that the form can show how far over they go. @type {Cost} */
  asked = {};
  /** The kinds of order that draw on each budget. @type {Record<string, Set<string>>} */
  spenders = {};

  /** @param {Work} work @param {Review["costs"]} costs */
  constructor(work, costs) {
    this.work = work;
    this.costs = costs;
  }

  copy() {
    const used = { given: [...this.given], claims: new Map(this.claims), spent: { ...this.spent } };
    return Object.assign(new Ledger(this.work, this.costs), used);
  }

  /** As `admit`, for the branch that will be taken this round, if any: see orders/branching.py. @param {Order} order */
  admitDue(order) {
    const { menu } = this.work;
    const [id, values] = split(order);
    const [now, [first, last]] = [menu.round ?? 0, roundsOf(menu, values)];
    if (last < now) return [problem("past_round")];
    if (first <= now && !values.if) return this.admit(order);
    /** Only what is unfinished is a fault in an order that is not given now. @param {Order | undefined} branch */
    const apart = (branch) =>
      branch && !kindOf(menu, split(branch)[0])?.closed
        ? new Ledger(this.work, this.costs).admit(branch).filter(({ spending }) => !spending)
        : [];
    const [own, other] = [apart(order), apart(values.else)];
    const tested = values.if
      ? groupsOf(values.if).flatMap((group) => group.map(({ gauge }) => gaugeOf(menu, gauge)))
      : [];
    if (tested.includes(undefined)) return [problem("no_gauge")];
    if (first > now) return [...own, ...other];
    /** @param {string} budget */
    const left = (budget) => (menu.budgets?.[budget]?.amount ?? 0) - (this.spent[budget] ?? 0);
    /** @param {string} name */
    const amountOf = (name) => {
      const gauge = menu.gauges?.[name];
      if (gauge)
        return gauge.budget && menu.budgets?.[gauge.budget] ? Math.max(0, left(gauge.budget)) : gauge.amount;
      const cost = Object.entries(this.costs.get(order) ?? {});
      return Number(
        cost.every(([budget, n]) => n <= 0 || n <= left(budget) || menu.budgets?.[budget].internal),
      );
    };
    const kinds = [id, ...Object.keys(values.else ?? {})];
    /** @param {Order} branch */
    const fits = (branch) => !hasErrors(this.copy().admit(branch));
    if (
      tested.some((gauge) => !gauge?.past) &&
      kinds.every((kind) => menu.in_turn?.includes(kind)) &&
      fits(order)
    ) {
      // Either may be carried out, so room is kept for both.
      const instead = new Ledger(this.work, this.costs);
      if (values.else && fits(values.else)) instead.admit(values.else);
      const found = this.admit(order).filter(({ spending }) => !spending);
      const cost = this.costs.get(order) ?? {};
      for (const budget of instead.given.length ? Object.keys({ ...cost, ...instead.spent }) : []) {
        const more = Math.max(0, (instead.spent[budget] ?? 0) - (cost[budget] ?? 0));
        this.spent[budget] = (this.spent[budget] ?? 0) + more;
      }
      this.given.push(...instead.given);
      this.claims = new Map([...instead.claims, ...this.claims]);
      return [...found, ...other];
    }
    if (holds(values.if, amountOf)) return [...this.admit(order), ...other];
    return [...own, ...(values.else ? this.admit(values.else) : [])];
  }

  /** The order's problems. Unless one is an error, the order is entered. @param {Order} order @returns {Problem[]} */
  admit(order) {
    const { menu, words } = this.work;
    const [id, written] = split(order);
    const kind = kindOf(menu, id);
    if (!kind) return [problem("not_on_menu")];
    if (kind.closed) return [problem("closed", { why: nameOf(words, `closed.${id}`) })];
    const check = new FieldCheck(this.work);
    const values = check.fields(kind.fields, written, {});
    check.pay(kind.cost, 1, values);
    const cost = Object.entries(check.cost).filter(([budget, amount]) => amount && menu.budgets?.[budget]);
    this.costs.set(order, Object.fromEntries(cost));
    const claims = Object.entries(kind.claims ?? {}).map((claim) =>
      claim.map((part) => filled(part, values)),
    );
    const clashes = this.clashes(kind, values, claims);
    const problems = [...check.problems, ...clashes];
    if (written.repeat && !kind.repeatable) problems.push(problem("not_repeatable"));
    if (!problems.length)
      problems.push(
        ...cost
          .flatMap(([budget, amount]) => this.overspent(budget, amount))
          .map((found) => ({ ...found, spending: true })),
      );
    for (const alternative of check.nested) {
      const apart = new Ledger(this.work, this.costs);
      for (const inner of alternative) {
        const name = titleOf(words, `order.${split(inner)[0]}`);
        problems.push(
          ...apart.admit(inner).map((found) => ({ ...found, message: `${name}: ${found.message}` })),
        );
      }
    }
    for (const [budget, amount] of clashes.length ? [] : cost)
      this.asked[budget] = (this.asked[budget] ?? 0) + amount;
    if (hasErrors(problems)) return problems;
    this.given.push({ kind, values });
    for (const [key, value] of claims) if (!this.claims.has(key)) this.claims.set(key, { value, kind });
    for (const [budget, amount] of cost) {
      this.spent[budget] = (this.spent[budget] ?? 0) + amount;
      if (amount > 0) this.spenders[budget] = new Set(this.spenders[budget]).add(id);
    }
    return problems;
  }

  /** @param {OrderKind} kind @param {Values} values @param {string[][]} claims */
  clashes(kind, values, claims) {
    const earlier = this.given.filter((other) => other.kind === kind);
    if (kind.limit !== undefined && earlier.length >= kind.limit)
      return [problem("limit", { most: kind.limit })];
    if (earlier.some((other) => kind.once_per?.every((id) => same(other.values[id], values[id])))) {
      return [problem("twice")];
    }
    for (const [key, value] of claims) {
      const first = this.claims.get(key);
      if (first && (!value || first.value !== value)) {
        return [problem("clash", { other: titleOf(this.work.words, `order.${first.kind.id}`) })];
      }
    }
    return [];
  }

  /** @param {string} id @param {number} needs @returns {Problem[]} */
  overspent(id, needs) {
    const { amount = 0, kind = "soft" } = this.work.menu.budgets?.[id] ?? {};
    const left = amount - (this.spent[id] ?? 0);
    const values = { budget: titleOf(this.work.words, `budget.${id}`), needs, left: Math.max(left, 0) };
    if (needs <= values.left) return kind === "exact" && needs < left ? [problem("underspent", values)] : [];
    const found = problem(kind === "soft" ? "may_overspend" : "overspent", values);
    const spenders = [...(this.spenders[id] ?? [])].map((other) =>
      titleOf(this.work.words, `order.${other}`),
    );
    if (spenders.length) found.message += ` ${say("problem.spent_by", { orders: spenders.join(", ") })}`;
    return [kind === "soft" ? { ...found, warning: true } : found];
  }
}

/** Whether two values say the same, in whatever order their keys come. @param {Value} one @param {Value} other @returns {boolean} */
function same(one, other) {
  if (typeof one !== "object" || typeof other !== "object") return one === other;
  return Object.keys({ ...one, ...other }).every((key) => same(one[key], other[key]));
}

/** @param {Work} work @returns {Review} */
export function review(work) {
  const { menu, draft, report, session } = work;
  const { limits, seats } = session.campaign;
  /** @type {Review["problems"]} */
  const problems = new Map();
  const ledger = new Ledger(work, new Map());
  draft.orders.forEach((order, index) => {
    const extra = [problem("too_many", { most: limits.orders })];
    problems.set(order, index < limits.orders ? ledger.admitDue(order) : extra);
  });
  const written = [...ledger.given];
  report.repeating.forEach((order, index) => {
    const kind = kindOf(menu, split(order)[0]);
    if (!kind || draft.cancel.includes(index + 1)) return;
    const { values } = settle(kind.fields, split(order)[1]);
    if (written.some((other) => other.kind === kind && same(other.values, values))) return;
    const [first, last] = roundsOf(menu, split(order)[1]);
    if (first > (menu.round ?? 0) || last < (menu.round ?? 0)) return;
    const found = ledger.admitDue(order);
    const why = found.find(({ warning }) => !warning)?.message;
    problems.set(order, why ? [{ ...problem("repeat_skipped", { why }), warning: true }] : found);
  });
  for (const field of changedPolicies(menu, draft.policies)) {
    const check = new FieldCheck(work);
    check.value(field, draft.policies[field.id], {});
    problems.set(field, check.problems);
  }
  /** @param {string} label @param {string} text @param {number} most */
  function faultsOf(label, text, most) {
    if (text.search(SECRET_KEY) >= 0) return [problem("key")];
    const amount = [...tidyText(text, true)].length;
    return amount > most ? [problem("text_high", { field: label, amount, most })] : [];
  }
  if (draft.away && draft.away.until < (menu.round ?? 0)) problems.set("away", [problem("past_round")]);
  problems.set("speech", faultsOf(say("form.speech"), draft.speech, limits.speech));
  problems.set("to_master", faultsOf(say("form.to_master"), draft.to_master ?? "", limits.petition));
  draft.letters.forEach((letter, index) => {
    const found = faultsOf(say("form.letter_text"), letter.text ?? "", limits.letter);
    if (index >= limits.letters) found.push(problem("too_many", { most: limits.letters }));
    if (letter.to === session.player || !Object.hasOwn(seats, letter.to)) found.push(problem("addressee"));
    problems.set(letter, found);
  });
  return { problems, costs: ledger.costs, spent: ledger.asked };
}
