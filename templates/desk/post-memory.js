// What the browser keeps of a player's letters. Like their drafts, all of it is encrypted.

import { derive, utf8 } from "./keys.js";
import { copyOf, dropCopies, keepCopy } from "./offline.js";
import { prefer, preference } from "./storage.js";
import { base64, xchacha20poly1305 } from "./vendor/libraries.js";

const NONCE_SIZE = 24;

/** @param {Key} key @param {unknown} value */
function locked(key, value) {
  const nonce = crypto.getRandomValues(new Uint8Array(NONCE_SIZE));
  const sealed = xchacha20poly1305(derive(key.identity, "post"), nonce).encrypt(utf8(JSON.stringify(value)));
  return `${base64.encode(nonce)} ${base64.encode(sealed)}`;
}

/** Undefined if there is nothing, or it is another key's. @param {Key} key @param {string | null | undefined} stored */
function unlocked(key, stored) {
  try {
    const [nonce, sealed] = (stored ?? "").split(" ").map((part) => base64.decode(part));
    const plain = xchacha20poly1305(derive(key.identity, "post"), nonce).decrypt(sealed);
    return JSON.parse(new TextDecoder().decode(plain));
  } catch {
    return undefined;
  }
}

/** @param {Session} session @returns {PostMemory} */
export function recall({ campaign, player, key }) {
  const empty = { format: 1, read: [], speechesRead: 0, outbox: [], drafts: {} };
  return unlocked(key, preference(campaign.id, "post", player)) ?? empty;
}

/** Reads it anew first, since another tab may have written. @param {Session} session @param {(memory: PostMemory) => unknown} change */
export function remember(session, change) {
  const memory = recall(session);
  change(memory);
  prefer(locked(session.key, memory), session.campaign.id, "post", session.player);
}

/** What was opened before, so that no letter is tried against the key twice. @param {Session} session @param {string} name */
export async function openedBefore({ player, key }, name) {
  return unlocked(key, await (await copyOf(`opened/${player}/${name}`))?.text());
}

/** @param {Session} session @param {string} name @param {unknown} value */
export function keepOpened({ player, key }, name, value) {
  return keepCopy(`opened/${player}/${name}`, new Response(locked(key, value)));
}

/** @param {Session} session @param {string[]} bundles Those that stay. */
export function dropOpened({ player }, bundles) {
  return dropCopies(
    `opened/${player}/post/`,
    bundles.map((name) => `opened/${player}/${name}`),
  );
}
