// Builds the sheet's SVG. Strings only ever become text nodes.

import { say } from "../desk/words.js";

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {Event} event */
export function placeUnder({ target }) {
  return /** @type {Element} */ (target).closest("[data-place]")?.getAttribute("data-place") ?? "";
}

/** @param {number} width @param {number} height @param {SheetView} view @param {Element[]} children */
export function sheet(width, height, { tapped }, children) {
  const drawing = shape(
    "svg",
    { width, height, role: "group", "aria-label": say("maker.sheet") },
    ...children,
  );
  drawing.addEventListener("click", (event) => {
    const box = drawing.getBoundingClientRect();
    const shares = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    tapped(
      placeUnder(event),
      shares.map((share) => Math.round(share * 1000) / 10),
    );
  });
  drawing.addEventListener("keydown", (event) => event.key === "Enter" && tapped(placeUnder(event)));
  return drawing;
}

/** @param {SheetView} view @param {string} id @param {string} look */
export function classesOf({ chosen, faulty }, id, look) {
  return `${look}${id === chosen ? " is-chosen" : ""}${faulty.includes(id) ? " is-faulty" : ""}`;
}
