// A player's share of a blind campaign's host key.

import { button, dialog, download, fill, h, later, note } from "./dom.js";
import { openRecord } from "./opening.js";
import { get } from "./site.js";
import { say } from "./words.js";

/** @param {Session} session */
export function showShare(session) {
  dialog(
    say("share.title"),
    say("share.close"),
    later(() => explained(session)),
  );
}

/** @param {Session} session */
async function explained({ key, player }) {
  const sealed = await (await get(`shares/${player}.age`)).arrayBuffer();
  /** @type {{needed: number, holders: number, words: string}} */
  const { needed, holders, words } = await openRecord(key, new Uint8Array(sealed));
  const place = h("div");
  const show = () =>
    fill(
      place,
      h("p", { id: "share-words", lang: "en", translate: "no" }, h("b", {}, words)),
      button(say("share.save"), () => download(`share-${player}.txt`, `${words}\n`)),
    );
  fill(place, button(say("share.show"), show));
  return [h("p", {}, say("share.what", { needed, holders })), note("warning", say("share.care")), place];
}
