// The letters that went inside orders: those received are in the reports, those sent in the envelopes.

import { utf8 } from "./keys.js";
import { openLetter, openRecord } from "./opening.js";
import { openEnvelope } from "./own-envelope.js";
import { keepOpened, openedBefore } from "./post-memory.js";
import { get } from "./site.js";
import { base64, sha256 } from "./vendor/libraries.js";
import { fromYaml } from "./yaml-text.js";

const KEPT_AS = "orders";

/** @param {Session} session @param {PostIndex} index @returns {Promise<OpenedLetter[]>} */
export async function lettersInOrders(session, index) {
  const { campaign, player, key } = session;
  /** @type {Record<string, OpenedLetter[]>} */
  const byEntry = (await openedBefore(session, KEPT_AS)) ?? {};
  const isOwn = (/** @type {string} */ entry) =>
    campaign.reports.some(({ folder, players }) => folder === `reports/${entry}` && players.includes(player));
  const missing = Object.keys(index.times).filter((entry) => !byEntry[entry] && isOwn(entry));
  /** @type {Record<string, string>} */
  const envelopes =
    missing.length && index.orders[player] ? await (await get(index.orders[player])).json() : {};

  /** @param {string} entry @param {{from?: string, to?: string, sealed?: string, text?: string}} letter */
  async function opened(entry, { from = player, to = player, sealed = "", text = "" }) {
    // A step that is played again delivers the same letters again.
    const id = base64.encode(sha256(utf8([from, to, sealed.replace(/\s/g, "") || entry + text].join())));
    const words = sealed ? await openLetter(key, sealed).catch(() => "") : text;
    const letter = { id, from, to: [to], text: words, time: index.times[entry], entry: Number(entry) };
    return typeof words === "string" && from !== to && Object.hasOwn(campaign.seats, to)
      ? [{ ...letter, inOrders: true }]
      : [];
  }

  for (const entry of missing) {
    const sealed = new Uint8Array(await (await get(`reports/${entry}/${player}.age`)).arrayBuffer());
    const received = (await openRecord(key, sealed).catch(() => null))?.letters ?? [];
    const sent = await openEnvelope(key, envelopes[entry] ?? "")
      .then((plain) => Promise.all(fromYaml(plain).letters.map(opened.bind(null, entry))))
      // It has no letters, or was sealed with an earlier key.
      .catch(() => []);
    byEntry[entry] = [...sent, ...(await Promise.all(received.map(opened.bind(null, entry))))].flat();
  }
  if (missing.length) await keepOpened(session, KEPT_AS, byEntry);
  const counting = Object.keys(index.times).flatMap((entry) => byEntry[entry] ?? []);
  return [...new Map(counting.map((letter) => [letter.id, letter])).values()];
}
