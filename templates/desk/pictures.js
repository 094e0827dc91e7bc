// The site's small pictures: icons and coats of arms.

import { attempt, button, h, outlet } from "./dom.js";
import { say, withWords } from "./words.js";

const ICONS =
  `archer army barricade battle building castle cavalry closed farm fleet food gold hammer hero infantry letter
  mine monster ore people pirates ruin salt sawmill siege spy tower town wood`.split(/\s+/);

/** @type {Map<string, HTMLImageElement>} */
const fetched = new Map();

/** All or none, so that the site's log cannot tell who has spies or whose letter came. @param {string[]} addresses */
function fetchTogether(addresses) {
  for (const src of addresses) if (!fetched.has(src)) fetched.set(src, h("img", { src }));
}

/** A plug-in may name one that the site lacks. @param {string | undefined} name */
export function iconAddress(name = "") {
  const addresses = ICONS.map((each) => `../assets/icons/${each}.svg`);
  fetchTogether(addresses);
  return addresses[ICONS.indexOf(ICONS.includes(name) ? name : "building")];
}

/** @param {string} name */
export function icon(name) {
  return h("img", { class: "desk-icon", src: iconAddress(name), alt: "", width: 30, height: 30 });
}

/** @param {Setting | undefined} campaign @param {string} player */
export function arms(campaign, player) {
  fetchTogether(Object.values(campaign?.seats ?? {}).flatMap((seat) => seat.arms ?? []));
  const src = campaign?.seats[player]?.arms;
  return src && h("img", { class: "desk-arms", src, alt: "", width: 36, height: 42 });
}

/** Opens the screen of one's own arms and portraits. @param {Sitting} who */
export function galleryButton(who) {
  const failure = outlet();
  const open = async () => (await withWords("gallery", import("./gallery.js"))).openGallery(who);
  const control = button(say("site.gallery"), () => attempt(failure, open), { id: "gallery" });
  return who.campaign.envelope_format > 1 && [h("p", { class: "desk-actions is-small" }, control), failure];
}
