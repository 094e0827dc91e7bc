// A list of orders, each folded to one line until it is opened, and the dialog that adds one.

import { describeCost, describeDetails, describeRiders } from "./describe.js";
import { button, checkbox, dialog, fill, h, hint, later } from "./dom.js";
import { controls, problemsOf } from "./fields.js";
import { banner } from "./map.js";
import { blankValues, fold, kindOf, split } from "./menu.js";
import { alwaysClash, isSuggestion, takesPlaces } from "./pieces.js";
import { takeUnfolding } from "./unfolding.js";
import { helpOf, nameOf, say, titleOf, withWords } from "./words.js";

// A menu longer than this gets a search box.
const SHORT_MENU = 14;

/**
 * A card that stays as it was across redraws, and builds its content only while it is open.
 * @param {Editor} editor @param {unknown} subject @param {string} id @param {Child} summary @param {() => Child} content
 */
export function folding(editor, subject, id, summary, content) {
  const open = editor.opened.has(subject);
  /** @param {Event} event */
  function onclick(event) {
    event.preventDefault();
    if (!editor.opened.delete(subject)) editor.opened.add(subject);
    editor.redraw(id);
  }
  return h(
    "details",
    { class: "desk-card", open },
    h("summary", { id, onclick }, summary),
    open && content(),
  );
}

/** @type {typeof import("./plans.js") | undefined} */
let plans;

/** Few players need these controls, so they are fetched when first unfolded. @param {Editor} editor @param {string} focus @param {(module: NonNullable<typeof plans>) => Child} draw */
export function withPlans(editor, focus, draw) {
  if (plans) return draw(plans);
  return later(async () => {
    plans = await withWords("plans", import("./plans.js"));
    editor.redraw(focus);
    return null;
  });
}

/** @param {Editor} editor @param {(kind: OrderKind) => void} add */
function chooseKind(editor, add) {
  const { menu, words } = editor;
  const kinds = menu.orders ?? [];
  const found = h("div");
  const search = h("input", {
    type: "search",
    "aria-label": say("add.search"),
    placeholder: say("add.search"),
  });

  /** @param {OrderKind} kind */
  function matches({ id, section }) {
    const { en, ru, also = [] } = words[`order.${id}`] ?? {};
    const names = [id, en, ru, ...also, section && nameOf(words, `section.${section}`)];
    return fold(names.join(" ")).includes(fold(search.value));
  }

  /** @param {OrderKind} kind */
  function offer(kind) {
    function choose() {
      box.close();
      add(kind);
    }
    const about = [helpOf(words, `order.${kind.id}`), describeCost(editor, kind.cost ?? {})].filter(Boolean);
    const label = [h("b", {}, titleOf(words, `order.${kind.id}`)), h("small", {}, about.join(" "))];
    return button(label, choose, { class: "desk-offer", "data-kind": kind.id });
  }

  /** @param {OrderKind} kind */
  function refusal({ id }) {
    return h("li", {}, h("b", {}, titleOf(words, `order.${id}`)), hint(nameOf(words, `closed.${id}`)));
  }

  function list() {
    const open = kinds.filter((kind) => !kind.closed && matches(kind));
    const closed = kinds.filter((kind) => kind.closed && matches(kind));
    const unfolded = search.value !== "" || open.length <= SHORT_MENU;
    const sections = [...new Set(open.map((kind) => kind.section))].map((section) => {
      const offers = open.filter((kind) => kind.section === section).map(offer);
      if (!section) return offers;
      const title = `${titleOf(words, `section.${section}`)} (${offers.length})`;
      return h("details", { open: unfolded }, h("summary", {}, title), offers);
    });
    const reasons = h("ul", { class: "desk-list" }, closed.map(refusal));
    fill(
      found,
      sections,
      closed.length > 0 &&
        h(
          "details",
          { open: !open.length },
          h("summary", {}, `${say("add.closed")} (${closed.length})`),
          reasons,
        ),
      !open.length && !closed.length && h("p", {}, say("add.nothing")),
    );
  }

  search.addEventListener("input", list);
  list();
  const box = dialog(say("add.title"), say("close"), kinds.length > SHORT_MENU && search, found);
}

/** @type {ReportPage} */
const BLANK_PAGE = { title: "", notes: [], fates: [], news: [], blocks: [], marks: [] };

/** The map as a form sees it. With `orders`, it shows their arrows and adds to them. @param {Editor} editor @param {Order[]} [orders] @returns {Scene} */
export function sceneOf(editor, orders) {
  const { campaign, menu, words, player = "", page = BLANK_PAGE } = editor;
  const redraw = () => editor.redraw();
  return {
    campaign,
    player,
    page,
    ordering: orders && { menu, words, orders, changed: redraw, openForm: redraw },
  };
}

/**
 * @param {Editor} editor @param {Order[]} orders Changed in place. @param {string} path
 * @param {{nested?: () => void, most?: number}} within For a list inside an order: `nested` is called when the list has changed.
 * @returns {Child}
 */
export function orderList(editor, orders, path, { nested, most = Infinity } = {}) {
  /** @param {string} focus @param {number} at @param {number} removed @param {Order[]} added */
  function splice(focus, at, removed, ...added) {
    orders.splice(at, removed, ...added);
    nested?.();
    editor.redraw(focus);
  }

  /** @param {Order} order @param {number} index */
  function card(order, index) {
    const [name, values] = split(order);
    const kind = kindOf(editor.menu, name);
    const id = `${path}.${index}`;
    const gist = h("small");
    const cost = h("small", { class: "desk-cost" });
    editor.live(({ costs }) => {
      fill(gist, describeDetails(editor, order));
      fill(cost, describeCost(editor, costs.get(order) ?? {}));
    });
    /** @param {boolean} on */
    function repeat(on) {
      values.repeat = on || undefined;
      editor.changed();
    }
    /** @returns {Child} */
    function riders() {
      const told =
        !editor.opened.has(values) && h("small", {}, describeRiders(editor, { ...values, repeat: false }));
      return folding(editor, values, `${id}.riders`, [h("b", {}, say("form.riders")), told], () =>
        withPlans(editor, `${id}.riders`, (plans) => plans.riders(editor, values, id)),
      );
    }
    function done() {
      editor.opened.delete(order);
      editor.redraw(id);
    }
    const raise = () => splice(`${path}.${index - 1}`, index - 1, 2, order, orders[index - 1]);
    // While the order is open these go below its controls, which must not move under a finger.
    const outcome = [cost, problemsOf(editor, order)];
    const summary = [
      h("b", {}, titleOf(editor.words, `order.${name}`)),
      !editor.opened.has(order) && [gist, outcome],
    ];
    return folding(editor, order, id, summary, () => [
      hint(helpOf(editor.words, `order.${name}`)),
      controls(
        { ...editor, kind: name, earlier: orders.slice(0, index) },
        kind?.fields ?? [],
        values,
        id,
        {},
        nested,
      ),
      kind?.repeatable &&
        !nested &&
        !values.round &&
        checkbox(`${id}.repeat`, say("form.repeat"), values.repeat === true, repeat),
      // Round 0 sets a player up, which can neither wait nor depend on anything.
      editor.menu.gauges && Boolean(editor.menu.round) && !nested && riders(),
      outcome,
      h(
        "div",
        { class: "desk-actions" },
        button(say("form.done"), done),
        index > 0 && button(say("form.earlier"), raise),
        button(say("form.remove"), () => splice(path, index, 1)),
      ),
    ]);
  }

  /** @param {OrderKind} kind */
  function add(kind) {
    const order = { [kind.id]: blankValues(kind.fields) };
    for (const other of orders) editor.opened.delete(other);
    const displaced = orders.findIndex(
      (other) => isSuggestion(editor.menu, other) && alwaysClash(editor.menu, split(other)[0], kind.id),
    );
    if (displaced >= 0) orders.splice(displaced, 1);
    if (kind.fields?.length || kind.repeatable) editor.opened.add(order);
    splice(`${path}.${orders.length}`, orders.length, 0, order);
    document.activeElement?.scrollIntoView({ block: "start" });
  }

  const more = button(say("add.title"), () => chooseKind(editor, add), { id: path, class: "desk-add" });
  /** @param {OrderKind} kind */
  const hasRoom = ({ id, closed, limit = Infinity }) =>
    !closed &&
    (orders.filter((order) => id in order).length < limit || orders.some((order) => order[id]?.round));
  const unfolding = takeUnfolding(orders);
  if (unfolding >= 0) {
    for (const other of orders) editor.opened.delete(other);
    editor.opened.add(orders[unfolding]);
    requestAnimationFrame(() => {
      const summary = document.getElementById(`${path}.${unfolding}`);
      summary?.focus({ preventScroll: true });
      summary?.scrollIntoView({ block: "start" });
    });
  }
  const map =
    !nested && editor.page && takesPlaces(editor.campaign, editor.menu)
      ? banner(sceneOf(editor, orders))
      : undefined;
  if (map) editor.live(map.update);
  return [map?.element, orders.map(card), orders.length < most && editor.menu.orders?.some(hasRoom) && more];
}
