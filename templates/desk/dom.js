// Builds the page. Strings only ever become text nodes, so nobody's words can turn into markup.

import { explain } from "./words.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: Event) => unknown)>} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  fill(element, children);
  return element;
}

/** Replaces an element's content. @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...flatten(children));
}

/** @param {Child} child @returns {(Node | string)[]} */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  return child ? [child] : [];
}

/** @param {Child} label @param {() => unknown} onclick @param {Parameters<typeof h>[1]} attributes */
export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/** @param {"info" | "good" | "warning" | "error"} tone @param {Child[]} children */
export function note(tone, ...children) {
  return h("div", { class: `desk-note is-${tone}` }, children);
}

/** A control under its label. @param {string} label @param {HTMLElement} control @param {string} [help] */
export function labelled(label, control, help) {
  if (help) control.setAttribute("aria-describedby", `${control.id}-help`);
  return h(
    "div",
    { class: "desk-field" },
    h("label", { for: control.id }, label),
    control,
    hint(help, control.id),
  );
}

/** @param {string | undefined} help @param {string} [about] The id of the control it explains. */
export function hint(help, about) {
  return help && h("p", { class: "desk-hint", id: about && `${about}-help` }, help);
}

/** @param {string} id @param {Child} label @param {boolean} checked @param {(on: boolean) => unknown} changed */
export function checkbox(id, label, checked, changed) {
  /** @type {HTMLInputElement} */
  const box = h("input", { id, type: "checkbox", checked, onchange: () => changed(box.checked) });
  return h("label", { class: "desk-check" }, box, h("span", {}, label));
}

/** @param {string} id @param {[string, string][]} options @param {string} value @param {(value: string) => unknown} changed */
export function select(id, options, value, changed) {
  /** @type {HTMLSelectElement} */
  const list = h(
    "select",
    { id, onchange: () => changed(list.value) },
    options.map(([option, label]) => h("option", { value: option, selected: option === value }, label)),
  );
  return list;
}

/** A place where the outcome of an action is announced. */
export function outlet() {
  return h("div", { role: "status" });
}

/** Runs an action, and says in `where` why it failed. @param {HTMLElement} where @param {() => unknown} action */
export async function attempt(where, action) {
  fill(where);
  try {
    await action();
  } catch (error) {
    fill(where, note("error", explain(error)));
    where.scrollIntoView({ block: "nearest" });
  }
}

/** Content that takes a moment to arrive. @param {() => Promise<Child>} load */
export function later(load) {
  const place = h("div", { "aria-busy": "true" });
  attempt(place, async () => fill(place, await load())).then(() => place.removeAttribute("aria-busy"));
  return place;
}

/** Markdown. It stands as typed until its reader has come. @param {string} source */
export function prose(source) {
  const place = h("div", { class: "desk-markdown" }, h("p", { class: "desk-prose" }, source));
  import("./markdown.js").then(({ drawMarkdown }) => fill(place, drawMarkdown(source))).catch(() => {});
  return place;
}

/** A form that is never sent anywhere. @param {() => unknown} action @param {string} label @param {Child[]} children */
export function form(action, label, ...children) {
  const outcome = outlet();
  const submit = h("button", { class: "is-primary" }, label);
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    await attempt(outcome, action);
    submit.disabled = false;
  }
  return h("form", { onsubmit }, children, submit, outcome);
}

/** @param {string} title @param {string} close @param {Child[]} children */
export function dialog(title, close, ...children) {
  /** @type {HTMLDialogElement} */
  const box = h("dialog", { class: "desk desk-dialog", "aria-label": title, onclose: () => box.remove() });
  const head = h(
    "div",
    { class: "desk-row" },
    h("h2", {}, title),
    button(close, () => box.close()),
  );
  fill(box, head, children);
  document.body.append(box);
  box.showModal();
  return box;
}

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const address = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
