// What the desk keeps in the browser. Other sites of the same owner can read it, so all of it is encrypted.

import { derive, readKey, utf8 } from "./keys.js";
import { armor, base64, Decrypter, Encrypter, webauthn, xchacha20poly1305 } from "./vendor/libraries.js";
import { Refusal } from "./words.js";

// 128 MiB of scrypt: half of age's default, which older phones cannot spare.
const SCRYPT_WORK = 17;
const NONCE_SIZE = 24;

/** @param {string[]} path */
function item(...path) {
  return ["sss-desk", ...path].join("/");
}

/** What the browser would not keep lasts at least as long as the page. @type {Map<string, string>} */
const unkept = new Map();

/** @param {string} name */
function read(name) {
  try {
    return unkept.get(name) ?? localStorage.getItem(name);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value @returns Whether the browser kept it. */
function write(name, value) {
  try {
    localStorage.setItem(name, value);
    unkept.delete(name);
    return true;
  } catch {
    unkept.set(name, value);
    return false;
  }
}

/** A choice that is no secret, such as the language. @param {string[]} path */
export function preference(...path) {
  return read(item(...path));
}

/** @param {string} value @param {string[]} path @returns Whether the browser kept it. */
export function prefer(value, ...path) {
  return write(item(...path), value);
}

/** The newest first. @param {string} campaign @returns {LockedKey[]} */
export function lockedKeys(campaign) {
  // sss-pages 1.0.0 kept one key, and did not say whose.
  const released = read(item(campaign, "key"));
  const keys = JSON.parse(read(item(campaign, "keys")) ?? "{}").keys ?? [];
  return released ? [...keys, { age: "", locked: released }] : keys;
}

/** @param {string} campaign @param {string} age @param {LockedKey[]} replacement */
function replaceKey(campaign, age, ...replacement) {
  const others = lockedKeys(campaign).filter((other) => other.age && other.age !== age);
  const name = item(campaign, "keys");
  const kept = write(name, JSON.stringify({ format: 1, keys: [...replacement, ...others] }));
  unkept.delete(name);
  return kept;
}

/** @param {string} campaign @param {Key} key @param {Encrypter} encrypter @param {string} [passkey] */
async function lock(campaign, key, encrypter, passkey) {
  const locked = armor.encode(await encrypter.encrypt(key.identity));
  if (!replaceKey(campaign, key.age, { age: key.age, locked, passkey })) throw new Refusal("no_storage");
}

/** @param {string} campaign @param {Key} key @param {string} passphrase */
export function lockWithPassphrase(campaign, key, passphrase) {
  const encrypter = new Encrypter();
  encrypter.setPassphrase(passphrase.normalize());
  encrypter.setScryptWorkFactor(SCRYPT_WORK);
  return lock(campaign, key, encrypter);
}

/** Whether the browser can derive a key from a passkey. The device may still be unable to. */
export async function offersPasskeys() {
  return (await window.PublicKeyCredential?.getClientCapabilities?.())?.["extension:prf"] === true;
}

/** @param {string} campaign @param {Key} key @param {string} keyName What the device will list it as. */
export async function lockWithPasskey(campaign, key, keyName) {
  try {
    const identity = await webauthn.createCredential({ keyName });
    const encrypter = new Encrypter();
    encrypter.addRecipient(new webauthn.WebAuthnRecipient({ identity }));
    await lock(campaign, key, encrypter, identity);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("passkey_not_made");
  }
}

/** @param {string} campaign @param {LockedKey} kept @param {string} passphrase */
export async function unlock(campaign, { age, locked, passkey }, passphrase) {
  let key;
  try {
    const decrypter = new Decrypter();
    if (passkey) decrypter.addIdentity(new webauthn.WebAuthnIdentity({ identity: passkey }));
    else decrypter.addPassphrase(passphrase.normalize());
    key = await readKey(await decrypter.decrypt(armor.decode(locked), "text"));
  } catch {
    throw new Refusal(passkey ? "passkey" : "passphrase");
  }
  if (!age && replaceKey(campaign, key.age, { age: key.age, locked })) forgetKey(campaign, "");
  return key;
}

/** @param {string} campaign @param {string} age */
export function forgetKey(campaign, age) {
  if (age) replaceKey(campaign, age);
  else localStorage.removeItem(item(campaign, "key"));
}

/** @typedef {Record<string, StoredWork>} Drafts By slot. */

/** A secret key, unlike the player's public one, lets no other page plant a draft. @param {Key} key @param {Uint8Array} nonce */
function cipher(key, nonce) {
  return xchacha20poly1305(derive(key.identity, "draft"), nonce);
}

/** @param {Session} session @param {Drafts} drafts */
export function saveDrafts({ campaign, player, key }, drafts) {
  const nonce = crypto.getRandomValues(new Uint8Array(NONCE_SIZE));
  const sealed = cipher(key, nonce).encrypt(utf8(JSON.stringify({ format: 1, ...drafts })));
  return write(item(campaign.id, "drafts", player), `${base64.encode(nonce)} ${base64.encode(sealed)}`);
}

/** @param {Session} session @returns {Drafts} */
export function loadDrafts({ campaign, player, key }) {
  try {
    const stored = read(item(campaign.id, "drafts", player)) ?? "";
    const [nonce, sealed] = stored.split(" ").map((part) => base64.decode(part));
    const drafts = JSON.parse(new TextDecoder().decode(cipher(key, nonce).decrypt(sealed)));
    // sss-pages 1.0.0 named none, and wrote the same.
    delete drafts.format;
    return drafts;
  } catch {
    return {};
  }
}
