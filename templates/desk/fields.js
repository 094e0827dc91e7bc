// A control for each type of field.

import { hasMap, loadBoard } from "./board.js";
import { describeCost } from "./describe.js";
import { button, checkbox, fill, h, hint, labelled, select } from "./dom.js";
import { pickOnMap, withContents } from "./map.js";
import { blankValues, filled, isForced, openChoices, settle } from "./menu.js";
import { orderList, sceneOf } from "./order-list.js";
import { reachFor } from "./pieces.js";
import { choiceKey, fieldKey, helpOf, say, titleOf } from "./words.js";

// With more choices than this, a counts field shows only those in use or in stock.
const SHORT_LIST = 8;
// A longer hint goes under a number's control, not beside it.
const SHORT_HINT = 20;
// Menus give every number a ceiling; one this high is not worth mentioning until it is broken.
const NO_REAL_LIMIT = 500;

/** @param {Control} control @param {string} id */
function choiceName({ editor, field }, id) {
  const name = titleOf(editor.words, choiceKey(field, id));
  // A platoon that goes by a number is better known by its troops.
  const isNumber = /^\d/.test(name) && field.domain !== editor.campaign.map?.domain;
  const piece = isNumber && editor.page?.pieces?.find(({ given }) => given[field.id] === id);
  return piece ? `${piece.text} (${piece.place})` : name;
}

/** What each choice means, for comparing them before choosing. @param {Control} control @param {Choice[]} choices */
function glossary(control, choices) {
  const entries = choices.flatMap(({ id }) => {
    const meaning = helpOf(control.editor.words, choiceKey(control.field, id));
    return meaning ? h("li", {}, h("b", {}, choiceName(control, id)), hint(meaning)) : [];
  });
  const list = h("ul", { class: "desk-list" }, entries);
  return (
    entries.length > 1 && h("details", { class: "desk-folded" }, h("summary", {}, say("face.glossary")), list)
  );
}

/** What one of this choice costs. @param {Control} control @param {Choice} choice */
function costOf({ field, scope }, choice) {
  const values = { ...scope, item: choice.id, ...(field.type === "choice" && { [field.id]: choice.id }) };
  /** @type {Cost} */
  const cost = {};
  for (const [id, amount] of [field.cost, choice.cost].flatMap((part) => Object.entries(part ?? {}))) {
    cost[filled(id, values)] = (cost[filled(id, values)] ?? 0) + amount;
  }
  return cost;
}

/**
 * Tells what the choices cost as briefly as it can: what all of them cost is `common`, and a budget that one
 * choice alone draws on, one for one, is its `stock`.
 * @param {Control} control @param {Choice[]} choices
 */
function priced(control, choices) {
  const budgets = control.editor.menu.budgets ?? {};
  const costs = choices.map((choice) => costOf(control, choice));
  const shared = Object.entries(costs[0] ?? {}).filter(([id, amount]) =>
    costs.every((cost) => cost[id] === amount),
  );
  for (const cost of costs) for (const [id] of shared) delete cost[id];
  const open = choices.map((choice, index) => {
    const cost = { ...costs[index] };
    /** @param {string} id */
    const isOwn = (id) => budgets[id] && cost[id] === 1 && costs.filter((other) => id in other).length === 1;
    const own = Object.keys(cost).find(isOwn);
    if (own) delete cost[own];
    return {
      ...choice,
      stock: own ? budgets[own].amount : undefined,
      price: describeCost(control.editor, cost),
    };
  });
  return { open, common: describeCost(control.editor, Object.fromEntries(shared)) };
}

/** @param {Control} control @param {Choice[]} choices @returns {[string, string][]} */
function options(control, choices) {
  return choices.map((choice) => {
    const cost = choice.cost && describeCost(control.editor, costOf(control, choice));
    return [choice.id, `${choiceName(control, choice.id)}${cost ? ` (${cost})` : ""}`];
  });
}

/** @param {Field} field */
function range({ least = 0, most }) {
  if (most === undefined || most >= NO_REAL_LIMIT) return least > 1 ? say("form.at_least", { least }) : "";
  if (least === most) return say("form.exactly", { most });
  return least > 0 ? say("form.between", { least, most }) : say("form.at_most", { most });
}

/** @param {Control} control @param {string[]} more */
function help({ editor, field }, ...more) {
  return [helpOf(editor.words, fieldKey(field)), ...more].filter(Boolean).join(" ");
}

/** @param {Control} control @param {Child[]} content */
function fieldset(control, ...content) {
  const limits = control.field.type === "group" ? "" : range(control.field);
  return h(
    "fieldset",
    { id: `${control.id}:all` },
    h("legend", {}, control.label),
    hint(help(control, limits)),
    content,
  );
}

/** @param {Control} control @param {Value} value @param {string} [focus] */
function reshape(control, value, focus = control.id) {
  control.set(value);
  control.editor.redraw(focus);
}

/**
 * @param {{id: string, label: string, about: string, value: number | undefined, least: number, most?: number, standard?: number}} shown
 * @param {(value: number | undefined) => void} set
 */
export function stepper({ id, label, about, value, least, most = Infinity, standard }, set) {
  /** @type {HTMLInputElement} */
  const box = h("input", {
    id,
    type: "number",
    inputmode: least >= 0 && "numeric",
    min: least,
    max: most < Infinity && most,
    value,
    placeholder: standard,
    "aria-describedby": about !== "" && `${id}-help`,
    oninput: () => set(box.value === "" ? undefined : box.valueAsNumber),
    onfocus: () => box.select(),
  });
  /** @param {number} change */
  function step(change) {
    box.valueAsNumber = Math.max(least, Math.min(most, Math.round(box.valueAsNumber || 0) + change));
    set(box.valueAsNumber);
  }
  return h(
    "div",
    { class: about.length > SHORT_HINT ? "desk-count is-long" : "desk-count" },
    h("label", { for: id }, label),
    hint(about, id),
    h(
      "div",
      { class: "desk-stepper" },
      button("−", () => step(-1), { "aria-label": say("form.fewer", { what: label }) }),
      box,
      button("+", () => step(1), { "aria-label": say("form.more", { what: label }) }),
    ),
  );
}

/**
 * A list of choices, and the map beside it if they are places.
 * @param {Control} control @param {HTMLSelectElement} list
 * @param {[string, string][]} options @param {string[]} picked @param {(id: string) => void} pick
 */
function picker({ editor, field, label, scope }, list, options, picked, pick) {
  const { campaign, earlier } = editor;
  if (field.domain !== campaign.map?.domain || !hasMap(campaign))
    return h("div", { class: "desk-pick" }, list);
  /** @param {Board} board */
  function name({ spots }) {
    for (const option of list.options) option.text = withContents(spots.get(option.value), option.text);
  }
  // Without the map the list still works; the map's own place on the page says what went wrong.
  loadBoard(campaign).then(name, () => {});
  function open() {
    const reach = reachFor(editor, field.id, scope);
    pickOnMap(sceneOf(editor, earlier), label, { options, picked, reach }, pick);
  }
  return h("div", { class: "desk-pick" }, list, options.length > 1 && button(say("form.on_map"), open));
}

/** @param {Control} control @param {Choice[]} choices @param {string[]} picked @param {(id: string) => void} add */
function adder(control, choices, picked, add) {
  if (!choices.length) return null;
  const offered = options(control, choices);
  const list = select(control.id, [["", say("form.add")], ...offered], "", add);
  list.setAttribute("aria-label", `${control.label}: ${say("form.add")}`);
  return [picker(control, list, offered, picked, add), glossary(control, choices)];
}

/** @type {Record<Field["type"], (control: Control) => Child>} */
const CONTROLS = {
  number(control) {
    const { editor, field, id, label, value } = control;
    const about = help(control, range(field));
    return stepper(
      { id, label, about, value, least: field.least ?? 0, most: field.most, standard: field.default },
      (number) => {
        control.set(number);
        editor.changed();
      },
    );
  },

  flag(control) {
    const cost = describeCost(control.editor, costOf(control, { id: "" }));
    const label = cost ? `${control.label} (${cost})` : control.label;
    if (control.field.optional && control.field.default === undefined) {
      // Saying nothing differs from saying no, which a checkbox cannot show.
      /** @type {[string, string][]} */
      const answers = [
        ["", say("form.either")],
        ["true", say("yes")],
        ["false", say("no")],
      ];
      const list = select(control.id, answers, String(control.value ?? ""), (answer) =>
        reshape(control, answer ? answer === "true" : undefined),
      );
      return labelled(label, list, help(control));
    }
    return [
      checkbox(control.id, label, control.value === true, (on) => reshape(control, on)),
      hint(help(control)),
    ];
  },

  choice(control) {
    const { editor, field, id, value = "" } = control;
    const offered = options(control, openChoices(control.field, control.scope));
    if (isForced(field, control.scope, value)) {
      return h("p", { id, class: "desk-hint", "data-value": value }, `${control.label}: ${offered[0][1]}`);
    }
    /** @type {[string, string][]} */
    const others = [];
    if (field.default === undefined && (field.optional || !value)) {
      others.push(["", say(field.optional ? "form.none" : "form.choose")]);
    }
    if (value && !offered.some(([option]) => option === value))
      others.push([value, choiceName(control, value)]);
    /** @param {string} chosen */
    const pick = (chosen) => reshape(control, chosen || undefined);
    return h(
      "div",
      { class: "desk-field" },
      h("label", { for: id }, control.label),
      picker(control, select(id, [...others, ...offered], value, pick), offered, [value], pick),
      hint(help(control, helpOf(editor.words, choiceKey(field, value)) ?? "")),
      glossary(control, openChoices(field, control.scope)),
    );
  },

  counts(control) {
    const counts = { ...control.value };
    const { open, common } = priced(control, openChoices(control.field, control.scope));
    const lapsed = Object.keys(counts).filter((id) => !open.some((choice) => choice.id === id));
    const few = open.filter(({ stock }) => stock !== 0).length <= SHORT_LIST;
    const unused = open.filter(({ id, stock }) => !counts[id] && !(stock ?? few));
    const shown = [
      ...open.filter((choice) => !unused.includes(choice)),
      ...lapsed.map((id) => ({ id, most: 0, stock: undefined, price: "" })),
    ];
    const rows = shown.map((choice) => {
      const most = choice.most ?? control.field.most;
      const about = [
        choice.stock !== undefined && say("form.stock", { stock: choice.stock }),
        choice.most !== undefined &&
          choice.most !== choice.stock &&
          say("form.at_most", { most: choice.most }),
        choice.price && `${choice.price}.`,
        helpOf(control.editor.words, choiceKey(control.field, choice.id)),
      ]
        .filter(Boolean)
        .join(" ");
      const [id, label] = [`${control.id}.${choice.id}`, choiceName(control, choice.id)];
      return stepper({ id, label, about, value: counts[choice.id] ?? 0, least: 0, most }, (count) => {
        if (count) counts[choice.id] = count;
        else delete counts[choice.id];
        control.set({ ...counts });
        control.editor.changed();
      });
    });
    /** @param {string} id */
    const add = (id) => reshape(control, { ...counts, [id]: 1 }, `${control.id}.${id}`);
    const empty = !shown.length && !unused.length && hint(say("form.no_choices"));
    const each = hint(common && say("form.each", { price: common }));
    return fieldset(control, each, rows, empty, adder(control, unused, Object.keys(counts), add));
  },

  list(control) {
    const { editor, field } = control;
    /** @type {string[]} */
    const list = control.value ?? [];
    const items = list.map((item, index) => {
      const what = choiceName(control, item);
      const others = list.filter((_, place) => place !== index);
      const raised = [...others.slice(0, index - 1), item, ...others.slice(index - 1)];
      const raise = () => reshape(control, raised, `${control.id}.up${Math.max(1, index - 1)}`);
      return h(
        "li",
        { class: "desk-row" },
        h("div", {}, what, hint(helpOf(editor.words, choiceKey(field, item)))),
        index > 0 &&
          button("↑", raise, { id: `${control.id}.up${index}`, "aria-label": say("form.raise", { what }) }),
        button("✕", () => reshape(control, others), { "aria-label": say("form.remove_item", { what }) }),
      );
    });
    const full = list.length >= (field.most ?? Infinity);
    const left = openChoices(control.field, control.scope).filter(
      (choice) => !full && (field.repeats || !list.includes(choice.id)),
    );
    return fieldset(
      control,
      h("ol", { class: "desk-list" }, items),
      !field.choices?.length && hint(say("form.no_choices")),
      adder(control, left, list, (id) => reshape(control, [...list, id])),
    );
  },

  text(control) {
    const { editor, field, id, value = "" } = control;
    function oninput() {
      control.set(box.value || (field.default === undefined ? undefined : ""));
      editor.changed();
    }
    const box = field.multiline
      ? h("textarea", { id, rows: 5, oninput }, value)
      : h("input", { id, value, autocomplete: "off", oninput });
    return labelled(control.label, box, help(control));
  },

  group(control) {
    const { editor, field, id, scope } = control;
    const fields = field.fields ?? [];
    /** @param {boolean} on */
    const toggle = (on) => reshape(control, on ? blankValues(fields) : undefined);
    const removable = field.optional && field.default === undefined;
    const given = control.value !== undefined;
    if (removable && !given) return [checkbox(id, control.label, false, toggle), hint(help(control))];
    const values = structuredClone(control.value ?? {});
    const inner = controls(editor, fields, values, id, scope, () => control.set(values));
    return fieldset(control, removable && checkbox(id, say("form.include"), true, toggle), inner);
  },

  rows(control) {
    const { editor, field, id, scope } = control;
    const fields = field.fields ?? [];
    /** @type {Values[]} */
    const rows = structuredClone(control.value ?? []);
    const items = rows.map((row, index) => {
      const what = `${control.label} ${index + 1}`;
      const others = rows.filter((other) => other !== row);
      return h(
        "div",
        { class: "desk-part", role: "group", "aria-label": what },
        controls(editor, fields, row, `${id}.${index}`, scope, () => control.set(rows)),
        button(say("form.remove"), () => reshape(control, others), {
          "aria-label": say("form.remove_item", { what }),
        }),
      );
    });
    const add = () => reshape(control, [...rows, blankValues(fields)]);
    return fieldset(
      control,
      items,
      rows.length < (field.most ?? Infinity) && button(say("form.add_row"), add, { id }),
    );
  },

  orders(control) {
    const orders =
      control.value === control.field.default ? structuredClone(control.value ?? []) : control.value;
    const list = orderList(control.editor, orders, control.id, { nested: () => control.set(orders) });
    return fieldset(control, list);
  },
};

/**
 * The controls for the fields that apply, which write into `values`.
 * @param {Editor} editor @param {Field[]} all @param {Values} values @param {string} path
 * @param {Values} outer @param {() => void} [touched] Called when `values` has changed.
 * @returns {Child}
 */
export function controls(editor, all, values, path, outer = {}, touched) {
  const { fields, scope } = settle(all, values, outer);
  return fields.map((field) => {
    const value = values[field.id] ?? field.default;
    /** @param {Value} next */
    function set(next) {
      if (next === undefined) delete values[field.id];
      else values[field.id] = next;
      touched?.();
    }
    const label = titleOf(editor.words, fieldKey(field));
    return CONTROLS[field.type]({ editor, field, id: `${path}.${field.id}`, label, value, scope, set });
  });
}

/** The problems with one thing, kept up to date. @param {Editor} editor @param {unknown} subject */
export function problemsOf(editor, subject) {
  const place = h("span", { class: "desk-problems" });
  editor.live(({ problems }) => fill(place, (problems.get(subject) ?? []).map(problemLine)));
  return place;
}

/** @param {Problem} problem */
export function problemLine({ message, warning, good, line }) {
  const text = line ? say("problem.at_line", { line, message }) : message;
  return h("span", { class: `desk-problem ${good ? "is-good" : warning ? "is-warning" : "is-error"}` }, text);
}
