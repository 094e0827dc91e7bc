// The controls for an order's condition, alternative and rounds, and for an absence.

import { describeGauge } from "./describe.js";
import { button, checkbox, fill, h, hint, labelled, note, select } from "./dom.js";
import { stepper } from "./fields.js";
import { split } from "./menu.js";
import { orderList } from "./order-list.js";
import { gaugeOf, groupsOf, roundsOf } from "./riders.js";
import { say } from "./words.js";

const SIGNS = { ">=": "at_least", "<": "less", "<=": "at_most", ">": "more", "=": "exactly", "!=": "other" };

/** The clauses as the player laid them out, which `spelled` may not keep. @type {WeakMap<Values, Clause[][]>} */
const arranged = new WeakMap();

/** @param {number} first @param {number} last */
const span = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** @param {Clause[][]} groups */
function spelled(groups) {
  /** @param {Clause} clause */
  const clause = ({ gauge, sign, number }) =>
    sign in SIGNS ? `${gauge} ${sign} ${number}` : `${sign} ${gauge}`.trim();
  const isDenial = (/** @type {Clause} */ { sign }) => Number(sign === "not");
  let ordered = groups;
  // The host will not guess at "not this or that", so such denials go where they cannot be misread.
  if (groups.some((group, at) => group.at(-1)?.sign === "not" && groups[at + 1]?.[0].sign === "")) {
    ordered = groups
      .map((group) => [...group].sort((one, other) => isDenial(other) - isDenial(one)))
      .sort((one, other) => Number(one.every(isDenial)) - Number(other.every(isDenial)));
  }
  return ordered.map((group) => group.map(clause).join(" and ")).join(" or ");
}

/** Yes-or-no gauges first, each with its opposite. @param {Editor} editor @param {string} chosen @returns {[string, string][]} */
function gaugeOptions(editor, chosen) {
  const gauges = editor.menu.gauges ?? {};
  const places = new Set(Object.values(gauges).flatMap(({ place }) => place ?? []));
  const ids = [...new Set(["affordable", ...Object.keys(gauges), chosen])];
  const flags = ids.filter((id) => gaugeOf(editor.menu, id)?.flag);
  // With one land, its stocks are the totals.
  const counts = ids.filter(
    (id) => !flags.includes(id) && (!gauges[id]?.place || places.size > 1 || id === chosen),
  );
  /** @param {string} id @param {string} sign @returns {[string, string]} */
  const option = (id, sign) => [`${sign} ${id}`.trim(), describeGauge(editor, id, sign === "not")];
  return [
    ...flags.flatMap((id) => [option(id, ""), option(id, "not")]),
    ...counts.map((id) => option(id, "")),
  ];
}

/** @param {Editor} editor @param {Values} values @param {string} path */
function condition(editor, values, path) {
  const kept = arranged.get(values)?.filter((group) => group.length);
  const groups = kept && spelled(kept) === values.if ? kept : values.if ? groupsOf(values.if) : [];
  arranged.set(values, groups);
  const clauses = groups.flat();

  /** @param {string} [focus] Given if controls come or go. */
  function store(focus) {
    values.if = spelled(groups.filter((group) => group.length)) || undefined;
    if (!values.if) values.else = undefined;
    if (focus) editor.redraw(focus);
    else editor.changed();
  }

  /** @param {Clause} clause @param {Clause[]} group */
  function row(clause, group) {
    const id = `${path}.if.${clauses.indexOf(clause)}`;
    const gauge = gaugeOf(editor.menu, clause.gauge);
    const lead = clause === clauses[0] ? "if" : clause === group[0] ? "or" : "and";
    const chosen = clause.sign === "not" ? `not ${clause.gauge}` : clause.gauge;
    const list = select(id, gaugeOptions(editor, clause.gauge), chosen, (value) => {
      Object.assign(clause, groupsOf(value)[0][0]);
      const picked = gaugeOf(editor.menu, clause.gauge);
      if (!picked?.flag) Object.assign(clause, { sign: ">=", number: Math.max(1, picked?.amount ?? 0) });
      store(id);
    });
    /** @type {[string, string][]} */
    const signs = Object.entries(SIGNS).map(([sign, name]) => [sign, say(`plans.sign.${name}`)]);
    const sign = select(`${id}.sign`, signs, clause.sign, (value) => {
      clause.sign = value;
      store();
    });
    sign.setAttribute("aria-label", say("plans.compare"));
    const about = say("plans.now", { amount: gauge?.amount ?? 0 });
    const most = editor.campaign.limits.number;
    const shown = {
      id: `${id}.number`,
      label: say("plans.number"),
      about,
      value: clause.number,
      least: 0,
      most,
    };
    const number = stepper(shown, (value) => {
      clause.number = Math.max(0, Math.min(most, Math.round(value ?? 0)));
      store();
    });
    function remove() {
      group.splice(group.indexOf(clause), 1);
      store(`${path}.riders`);
    }
    const label = say("form.remove_item", {
      what: describeGauge(editor, clause.gauge, clause.sign === "not"),
    });
    return [
      h("label", { for: id }, h("b", {}, say(`plans.${lead}`))),
      h("div", { class: "desk-row" }, list, button("×", remove, { "aria-label": label })),
      clause.sign in SIGNS && [h("div", { class: "desk-row" }, sign), number],
    ];
  }

  /** @param {"if" | "and" | "or"} lead */
  function adding(lead) {
    function add() {
      const unused = gaugeOptions(editor, "affordable").find(
        ([id]) => !id.startsWith("not ") && !clauses.some(({ gauge }) => gauge === id),
      );
      const gauge = unused?.[0] ?? "affordable";
      if (lead !== "and") groups.push([]);
      groups.at(-1)?.push({ gauge, sign: gaugeOf(editor.menu, gauge)?.flag ? "" : ">=", number: 1 });
      store(`${path}.if.${clauses.length}`);
    }
    return button(say(`plans.add.${lead}`), add, {
      id: `${path}.add-${lead}`,
      class: lead === "if" && "desk-add",
    });
  }

  if (!clauses.length) return adding("if");
  return [
    groups.map((group) => group.map((clause) => row(clause, group))),
    clauses.length < editor.campaign.limits.clauses &&
      h("div", { class: "desk-actions is-small" }, adding("and"), adding("or")),
    hint(say("plans.own_only")),
  ];
}

/** @param {Editor} editor @param {Values} values @param {string} path */
function alternative(editor, values, path) {
  const orders = values.else ? [values.else] : [];
  function nested() {
    values.else = orders[0];
    editor.changed();
  }
  const list = orderList(editor, orders, `${path}.else`, { nested, most: 1 });
  return h(
    "fieldset",
    {},
    h("legend", {}, say("plans.else")),
    !orders.length && hint(say("plans.else_help")),
    list,
  );
}

/** @param {Editor} editor @param {Values} values @param {string} path */
function rounds(editor, values, path) {
  const now = editor.menu.round ?? 0;
  const [first, last] = roundsOf(editor.menu, values);
  /** @param {string} end @param {number} least @param {number} value @param {(round: number) => number[]} moved */
  function choice(end, least, value, moved) {
    /** @type {[string, string][]} */
    const options = span(Math.min(least, value), now + editor.campaign.limits.ahead).map((round) => [
      String(round),
      say(round === now ? "plans.this_round" : "plans.round", { round }),
    ]);
    const list = select(`${path}.${end}`, options, String(value), (round) => {
      const [from, to] = moved(Number(round));
      values.round = to === now ? undefined : from === to ? from : `${from}-${to}`;
      if (values.round) values.repeat = undefined;
      editor.redraw(`${path}.${end}`);
    });
    return labelled(say(`plans.${end}`), list);
  }
  return [
    choice("from", now, first, (from) => [from, first === last ? from : Math.max(from, last)]),
    choice("until", first, last, (to) => [first, to]),
  ];
}

/** @param {Editor} editor @param {Values} values Changed in place. @param {string} path */
export function riders(editor, values, path) {
  return [
    rounds(editor, values, path),
    condition(editor, values, path),
    values.if && alternative(editor, values, path),
  ];
}

/** @param {Editor} editor @param {Work} work */
export function absence(editor, { draft, menu }) {
  const now = menu.round ?? 0;
  const inForce = editor.page?.plan?.away;
  /** @type {[string, string][]} */
  const options = [["", say(inForce ? "plans.away_unchanged" : "plans.not_away")]];
  if (inForce || draft.away === false) options.push(["back", say("plans.back")]);
  for (const until of span(now + 1, now + editor.campaign.limits.away))
    options.push([String(until), say("plans.away_until", { until })]);
  const { away } = draft;
  const list = select(
    "away.until",
    options,
    away ? String(away.until) : away === false ? "back" : "",
    (value) => {
      draft.away = value === "" ? undefined : value !== "back" && { ...away, until: Number(value) };
      editor.redraw("away.until");
    },
  );
  /** @param {boolean} on */
  function bot(on) {
    if (draft.away) draft.away = { until: draft.away.until, ...(on && { bot: true }) };
    editor.changed();
  }
  const idle = h("div");
  editor.live(() => {
    const lasts = (/** @type {Order} */ order) => split(order)[1].round || split(order)[1].repeat;
    const hasPlan =
      draft.orders.some(lasts) || Number(editor.page?.plan?.orders.length) > draft.cancel.length;
    fill(idle, draft.away && !draft.away.bot && !hasPlan && note("warning", say("plans.idle")));
  });
  return [
    labelled(say("plans.away"), list, say("plans.away_help")),
    away && checkbox("away.bot", say("plans.bot"), away.bot === true, bot),
    idle,
  ];
}
