// The Orders tab: the form that the report's menu describes, and the same draft as text.

import { hasErrors, review } from "./checking.js";
import { describeAbsence, describeInForce, describeValue } from "./describe.js";
import { attempt, button, checkbox, fill, h, hint, labelled, later, note, outlet, select } from "./dom.js";
import { emptyDraft, replaceDraft } from "./drafts.js";
import { controls, problemsOf } from "./fields.js";
import { forecaster } from "./forecast.js";
import { changedPolicies, kindOf, split } from "./menu.js";
import { folding, orderList, withPlans } from "./order-list.js";
import { playerName } from "./report.js";
import { fieldKey, lang, say, titleOf } from "./words.js";

/** The form does without it. @type {typeof import("./text.js") | undefined} */
let textCode;

// With no more budgets than this, all are always shown; otherwise only those in use.
const FEW_BUDGETS = 4;
/** @type {Set<unknown>} */
const opened = new Set();

/** The budgets that have anything in them. @param {Menu} menu */
function funds({ budgets = {} }) {
  return Object.keys(budgets).filter((id) => budgets[id].amount !== 0);
}

/** @param {Offer} offer @param {Cost} spent @param {string[]} ids */
function budgetLines({ menu, words }, spent, ids) {
  return ids.map((id) => {
    const amount = menu.budgets?.[id].amount ?? 0;
    const left = amount - (spent[id] ?? 0);
    const figure = h("b", {}, String(left).replace("-", "−"));
    return h(
      "li",
      { class: left < 0 && "is-error" },
      h("span", {}, `${titleOf(words, `budget.${id}`)} `),
      h("span", {}, figure, `/${amount}`),
    );
  });
}

/** @param {Editor} editor @param {Desk} desk */
function purse(editor, desk) {
  const budgets = editor.menu.budgets ?? {};
  const always = funds(editor.menu).length <= FEW_BUDGETS ? funds(editor.menu) : [];
  const left = h("ul", { tabindex: 0, "aria-label": say("form.left") });
  /** @type {Cost | undefined} */
  let before;
  editor.live(({ spent }) => {
    const used = Object.keys(budgets).filter(
      (id) => (spent[id] > 0 && !budgets[id].internal) || always.includes(id),
    );
    // Only three lines show: first what is overspent, then what has just changed.
    /** @param {string} id */
    const urgency = (id) =>
      2 * Number(spent[id] > budgets[id].amount) + Number(spent[id] !== (before ?? spent)[id]);
    used.sort((one, other) => urgency(other) - urgency(one));
    before = spent;
    const heading = used.length > 0 && used.length < 3 && h("li", {}, `${say("form.left")}:`);
    fill(left, heading, budgetLines(editor, spent, used));
  });
  const next = button(say("form.next"), () => desk.go("send"), { class: "is-primary" });
  return h("div", { class: "desk-purse" }, left, next);
}

/** @param {Editor} editor */
function means(editor) {
  const ids = funds(editor.menu);
  if (ids.length <= FEW_BUDGETS) return null;
  return folding(editor, "means", "means", h("b", {}, say("form.means")), () => {
    const list = h("ul", { class: "desk-list desk-means" });
    editor.live(({ spent }) => fill(list, budgetLines(editor, spent, ids)));
    return list;
  });
}

/** @param {Editor} editor @param {Work} work */
function repeating(editor, work) {
  const { report, draft, menu } = work;
  if (!report.repeating.length) return null;
  const boxes = report.repeating.map((order, index) => {
    const number = index + 1;
    const box = checkbox(
      `keep.${number}`,
      describeInForce(work, index),
      !draft.cancel.includes(number),
      (kept) => {
        draft.cancel = kept ? draft.cancel.filter((other) => other !== number) : [...draft.cancel, number];
        editor.redraw(`keep.${number}`);
      },
    );
    function change() {
      const copy = structuredClone(order);
      draft.cancel = [...draft.cancel, number];
      draft.orders.push(copy);
      editor.opened.add(copy);
      editor.redraw(`order.${draft.orders.length - 1}`);
    }
    const isChangeable = kindOf(menu, split(order)[0]) && !draft.cancel.includes(number);
    const changing = button(say("form.change"), change, { id: `change.${number}` });
    return [
      box,
      problemsOf(editor, order),
      isChangeable && h("div", { class: "desk-actions is-small" }, changing),
    ];
  });
  return h("fieldset", {}, h("legend", {}, say("form.repeating")), hint(say("form.repeating_help")), boxes);
}

/** @param {Editor} editor @param {Work} work */
function absence(editor, work) {
  const gist = h("small");
  editor.live(() => fill(gist, describeAbsence(work.draft.away) || editor.page?.plan?.away));
  const summary = [h("b", {}, say("form.away")), gist, problemsOf(editor, "away")];
  return folding(editor, "away", "away", summary, () =>
    withPlans(editor, "away", (plans) => plans.absence(editor, work)),
  );
}

/** @param {Editor} editor @param {Work} work */
function policies(editor, { menu, draft }) {
  const fields = menu.policies ?? [];
  if (!fields.length) return null;
  /** @param {Field} field */
  function policy(field) {
    const id = `policy.${field.id}`;
    const gist = h("small");
    editor.live(() => {
      const value = draft.policies[field.id] ?? field.default;
      const changed = changedPolicies(menu, draft.policies).includes(field);
      fill(gist, describeValue(editor, field, value) || "—", changed && h("mark", {}, say("form.changed")));
    });
    function restore() {
      delete draft.policies[field.id];
      editor.redraw(`${id}-card`);
    }
    const outcome = [gist, problemsOf(editor, field)];
    const summary = [h("b", {}, titleOf(editor.words, fieldKey(field))), !editor.opened.has(id) && outcome];
    return folding(editor, id, `${id}-card`, summary, () => [
      controls(editor, [field], draft.policies, "policy"),
      outcome,
      h("div", { class: "desk-actions" }, button(say("form.restore"), restore)),
    ]);
  }
  const summary = [h("b", {}, say("form.policies")), h("small", {}, say("form.policies_help"))];
  return folding(editor, "policies", "policies", summary, () => fields.map(policy));
}

/** @param {Editor} editor @param {string} id @param {string} text @param {(text: string) => void} set */
function prose(editor, id, text, set) {
  function oninput() {
    set(box.value);
    editor.changed();
  }
  const box = h("textarea", { id, rows: 5, oninput }, text);
  return box;
}

/** @param {Editor} editor @param {Work} work */
function letters(editor, { session, draft }) {
  const others = Object.keys(session.campaign.seats).filter((id) => id !== session.player);
  const cards = draft.letters.map((letter, index) => {
    const title = say("form.letter_to", { name: playerName(session.campaign, letter.to) });
    function remove() {
      draft.letters.splice(index, 1);
      editor.redraw("letter-to");
    }
    const box = prose(editor, `letter.${index}`, letter.text ?? "", (text) => {
      letter.text = text;
    });
    return h(
      "div",
      { class: "desk-card" },
      letter.sealed ? [h("b", {}, title), hint(say("form.letter_sealed"))] : labelled(title, box),
      problemsOf(editor, letter),
      button(say("form.remove"), remove, { "aria-label": say("form.remove_item", { what: title }) }),
    );
  });
  /** @type {[string, string][]} */
  const names = others.map((id) => [id, playerName(session.campaign, id)]);
  const to = select("letter-to", [["", say("form.choose")], ...names], "", (id) => {
    draft.letters.push({ to: id, text: "" });
    editor.redraw(`letter.${cards.length}`);
  });
  return [cards, labelled(say("form.letter"), to, say("form.letter_help"))];
}

/** @param {Editor} editor @param {Work} work */
function petition(editor, { draft }) {
  const box = prose(editor, "to-master", draft.to_master ?? "", (text) => {
    draft.to_master = text;
  });
  return [labelled(say("form.to_master"), box, say("form.to_master_help")), problemsOf(editor, "to_master")];
}

/** @param {Editor} editor @param {Work} work */
function freshStarts(editor, work) {
  const { draft, menu, report, unsent } = work;
  // Those that repeat are listed apart, and would be given twice.
  const last = report.last_orders.filter((order) => !split(order)[1].repeat);
  // A step of another kind, such as creating a lord, leaves nothing to start from.
  const usable = last.some((order) => menu.orders?.some((kind) => kind.id in order && !kind.closed));
  /** @param {string} key @param {Draft} next */
  function start(key, next) {
    return button(say(key), () => {
      if (replaceDraft(work, next)) editor.redraw();
    });
  }
  const buttons = [
    usable && start("form.from_last", { ...draft, orders: last }),
    unsent && start("form.from_unsent", { ...unsent, cancel: [] }),
    start("form.from_nothing", emptyDraft(work)),
  ];
  return h("div", { class: "desk-actions is-small" }, buttons);
}

/** @param {Editor} editor @param {Work} work @param {Child} forecast */
function formView(editor, work, forecast) {
  const speech = prose(editor, "speech", work.draft.speech, (text) => {
    work.draft.speech = text;
  });
  return [
    freshStarts(editor, work),
    repeating(editor, work),
    orderList(editor, work.draft.orders, "order"),
    forecast,
    means(editor),
    policies(editor, work),
    !work.entry && work.menu.gauges && absence(editor, work),
    labelled(say("form.speech"), speech, say("form.speech_help")),
    problemsOf(editor, "speech"),
    // A practice game has its own entry, and only bots to write to.
    !work.entry && work.session.campaign.envelope_format > 1 && petition(editor, work),
    !work.entry && letters(editor, work),
  ];
}

/**
 * What the controls of one draft share.
 * @param {Work} work @param {(editor: Editor) => Child} content @param {(review: Review) => void} reviewed
 */
function editing(work, content, reviewed) {
  const page = h("div");
  /** @type {((review: Review) => void)[]} */
  let updates = [];

  function update() {
    const checked = review(work);
    reviewed(checked);
    for (const each of updates) each(checked);
  }

  function draw() {
    updates = [];
    const drawn = content(editor);
    // Filled before it is shown, so that the page keeps its height and its place.
    update();
    fill(page, drawn);
  }

  /** @type {Editor} */
  const editor = {
    menu: work.menu,
    words: work.words,
    campaign: work.session.campaign,
    page: work.report.pages[lang],
    player: work.report.player,
    opened,
    live: (each) => updates.push(each),
    changed: update,
    redraw(focus) {
      draw();
      if (focus) document.getElementById(focus)?.focus();
    },
  };
  return { page, editor };
}

/**
 * A list of orders that is not the real draft; if `whole`, with the repeating orders and policies.
 * @param {Work} work @param {string} path Begins the id of each control.
 * @param {{ whole?: boolean, changed?: () => void, add?: string }} options `add` names the button that adds one.
 */
export function bareForm(work, path, { whole, changed = () => {}, add } = {}) {
  /** @param {Editor} editor */
  function content(editor) {
    const list = h("div", {}, orderList(editor, work.draft.orders, path));
    if (add) list.querySelector(":scope > .desk-add")?.replaceChildren(add);
    return [whole && repeating(editor, work), list, whole && [means(editor), policies(editor, work)]];
  }
  const { page, editor } = editing(work, content, changed);
  // What is not an order has no place on the map.
  if (add) editor.page = undefined;
  editor.redraw();
  return page;
}

/** @param {Work} work @param {Desk} desk */
export function ordersTab(work, desk) {
  const tab = h("div");
  const warning = outlet();
  let asText = work.unread !== undefined;
  let kept = state();
  const { page, editor } = editing(work, content, reviewed);
  const forecast = forecaster(work, editor.changed, work.entry ? null : () => attempt(warning, rehearse));

  function state() {
    return JSON.stringify([work.draft, work.unread]);
  }

  /** @param {Review} checked */
  function reviewed({ problems }) {
    if (kept !== state()) {
      kept = state();
      if (!work.save() && !warning.hasChildNodes()) fill(warning, note("warning", say("form.not_kept")));
    }
    desk.restate();
    forecast.follow();
    for (const [order, remarks] of forecast.remarks) {
      const found = problems.get(order);
      if (found && !hasErrors(found)) found.push(...remarks);
    }
  }

  async function rehearse() {
    const { rehearsalView } = await import("./rehearsal.js");
    function leave() {
      fill(tab, page);
      editor.redraw("view");
    }
    fill(tab, rehearsalView(work, leave));
    tab.scrollIntoView();
    tab.querySelector("h2")?.focus({ preventScroll: true });
  }

  /** @param {boolean} text */
  function showAs(text) {
    asText = text;
    fill(warning);
    editor.redraw("view");
  }

  function switchView() {
    if (work.unread === undefined) return showAs(!asText);
    fill(
      warning,
      textCode?.unreadNotice(work, () => showAs(false)),
    );
  }

  function asTextView() {
    if (textCode) return textCode.textView(editor, work, () => showAs(false));
    return later(async () => {
      textCode = await import("./text.js");
      editor.redraw("view");
      return null;
    });
  }

  function content() {
    const view = button(say(asText ? "text.to_form" : "text.to_text"), switchView, { id: "view" });
    return [
      h("div", { class: "desk-row" }, h("h2", {}, say("tab.orders")), view),
      warning,
      asText ? asTextView() : formView(editor, work, forecast.draw()),
      purse(editor, desk),
    ];
  }

  // A step that asks for set forms, such as a new lord or a battle's result, opens them.
  if (work.menu.orders?.every((kind) => kind.closed || kind.limit === 1) || work.draft.orders.length === 1) {
    for (const order of work.draft.orders) opened.add(order);
  }
  editor.redraw();
  fill(tab, page);
  return tab;
}
