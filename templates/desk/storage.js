// What the desk keeps in the browser. Other sites of the same owner can read it, so all of it is encrypted.

import { derive, readKey, utf8 } from "./keys.js";
import { armor, base64, Decrypter, Encrypter, xchacha20poly1305 } from "./vendor/libraries.js";
import { Refusal } from "./words.js";

// 128 MiB of scrypt: half of age's default, which older phones cannot spare.
const SCRYPT_WORK = 17;
const NONCE_SIZE = 24;

/** @param {string[]} path */
function item(...path) {
  return ["sss-desk", ...path].join("/");
}

/** @param {string} name */
function read(name) {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value @returns Whether the browser kept it. */
function write(name, value) {
  try {
    localStorage.setItem(name, value);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} campaign @param {Key} key @param {string} passphrase */
export async function rememberKey(campaign, key, passphrase) {
  const encrypter = new Encrypter();
  encrypter.setPassphrase(passphrase.normalize());
  encrypter.setScryptWorkFactor(SCRYPT_WORK);
  const locked = armor.encode(await encrypter.encrypt(key.identity));
  if (!write(item(campaign, "key"), locked)) throw new Refusal("no_storage");
}

/** @param {string} campaign */
export function hasKey(campaign) {
  return read(item(campaign, "key")) !== null;
}

/** @param {string} campaign @param {string} passphrase */
export async function recallKey(campaign, passphrase) {
  try {
    const decrypter = new Decrypter();
    decrypter.addPassphrase(passphrase.normalize());
    return await readKey(await decrypter.decrypt(armor.decode(read(item(campaign, "key")) ?? ""), "text"));
  } catch {
    throw new Refusal("passphrase");
  }
}

/** @param {string} campaign */
export function forgetKey(campaign) {
  localStorage.removeItem(item(campaign, "key"));
}

/** @typedef {Record<string, Pick<Work, "draft" | "sealed" | "unread">>} Drafts By slot. */

/** A secret key, unlike the player's public one, lets no other page plant a draft. @param {Key} key @param {Uint8Array} nonce */
function cipher(key, nonce) {
  return xchacha20poly1305(derive(key.identity, "draft"), nonce);
}

/** @param {Session} session @param {Drafts} drafts */
export function saveDrafts({ campaign, player, key }, drafts) {
  const nonce = crypto.getRandomValues(new Uint8Array(NONCE_SIZE));
  const sealed = cipher(key, nonce).encrypt(utf8(JSON.stringify(drafts)));
  return write(item(campaign.id, "drafts", player), `${base64.encode(nonce)} ${base64.encode(sealed)}`);
}

/** @param {Session} session @returns {Drafts} */
export function loadDrafts({ campaign, player, key }) {
  try {
    const stored = read(item(campaign.id, "drafts", player)) ?? "";
    const [nonce, sealed] = stored.split(" ").map((part) => base64.decode(part));
    return JSON.parse(new TextDecoder().decode(cipher(key, nonce).decrypt(sealed)));
  } catch {
    return {};
  }
}
