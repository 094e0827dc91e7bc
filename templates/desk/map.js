// The site's own map, with the player's secret knowledge pinned on it, or with places to pick.

import { button, dialog, fill, h, later } from "./dom.js";
import { get } from "./site.js";
import { lang, say } from "./words.js";

const SVG = "http://www.w3.org/2000/svg";

async function loadMap() {
  const page = new DOMParser().parseFromString(await (await get(`map-${lang}.svg`)).text(), "text/html");
  const map = /** @type {SVGSVGElement} */ (page.querySelector("svg"));
  // Following a link would sign the player out.
  for (const link of map.querySelectorAll("a")) {
    link.removeAttribute("href");
    link.removeAttribute("aria-label");
  }
  return map;
}

/** @param {SVGSVGElement} map */
function placesOf(map) {
  const places = /** @type {NodeListOf<SVGElement>} */ (map.querySelectorAll("[data-place]"));
  return new Map([...places].map((place) => [place.dataset.place, place]));
}

/** @param {SVGSVGElement} map */
function frame(map) {
  const view = h(
    "div",
    { class: "desk-map", tabindex: 0, role: "group", "aria-label": say("map.title") },
    map,
  );
  const zoom = button(say("map.larger"), () => {
    fill(zoom, say(view.classList.toggle("is-large") ? "map.smaller" : "map.larger"));
    view.scrollTo((view.scrollWidth - view.clientWidth) / 2, (view.scrollHeight - view.clientHeight) / 2);
  });
  return [view, zoom];
}

/** @param {string} tag @param {Record<string, string | number>} attributes */
function shape(tag, attributes) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** @param {SVGSVGElement} map @param {SVGElement} place @param {number} number */
function pin(map, place, number) {
  const radius = map.viewBox.baseVal.width / 48;
  const [x, y] = [Number(place.dataset.x) + radius * 1.4, Number(place.dataset.y) - radius * 1.4];
  const label = shape("text", { x, y, "font-size": radius * 1.35 });
  label.textContent = String(number);
  const group = shape("g", { class: "desk-pin" });
  group.append(shape("circle", { cx: x, cy: y, r: radius }), label);
  map.append(group);
}

/**
 * What the player knows, place by place. The site keeps only the present map for the desk.
 * @param {Campaign} campaign @param {Mark[]} marks @param {boolean} present
 */
export function knownMap(campaign, marks, present) {
  const marked = [...new Set(marks.map((mark) => mark.place))];
  const legend = marked.map((place) => {
    const known = marks.filter((mark) => mark.place === place).map((mark) => mark.text);
    return h("li", {}, h("b", {}, campaign.map?.places[place]?.[lang] ?? place), `: ${known.join("; ")}`);
  });
  async function drawn() {
    const map = await loadMap();
    const places = placesOf(map);
    marked.forEach((id, index) => {
      const place = places.get(id);
      if (place) pin(map, place, index + 1);
    });
    return frame(map);
  }
  const shown = present && campaign.map !== null;
  if (!shown && !marks.length) return null;
  return [h("h3", {}, say("map.title")), shown && later(drawn), marks.length > 0 && h("ol", {}, legend)];
}

/** @param {string} title @param {[string, string][]} options @param {string[]} picked @param {(id: string) => void} pick */
export function pickOnMap(title, options, picked, pick) {
  async function drawn() {
    const map = await loadMap();
    map.setAttribute("role", "group");
    const places = placesOf(map);
    for (const [id, name] of options) {
      const place = places.get(id);
      if (!place) continue;
      const choose = () => {
        box.close();
        pick(id);
      };
      place.classList.add("pickable");
      place.classList.toggle("picked", picked.includes(id));
      place.setAttribute("role", "button");
      place.setAttribute("aria-label", name);
      place.setAttribute("tabindex", "0");
      place.addEventListener("click", choose);
      place.addEventListener("keyup", (event) => ["Enter", " "].includes(event.key) && choose());
    }
    return frame(map);
  }
  const box = dialog(title, say("close"), h("p", {}, say("map.pick")), later(drawn));
}
