// A player's key: an age identity, and the signing key derived from it. See docs/formats.md.

import {
  base64,
  ed25519,
  generateX25519Identity,
  hkdf,
  identityToRecipient,
  sha256,
} from "./vendor/libraries.js";
import { Refusal } from "./words.js";

const IDENTITY = /AGE-SECRET-KEY-1[0-9A-Z]{58}/;

/** @param {string} text */
export function utf8(text) {
  return new TextEncoder().encode(text);
}

/** 32 secret bytes for one purpose. @param {string} identity @param {string} purpose */
export function derive(identity, purpose) {
  return hkdf(sha256, utf8(identity), undefined, utf8(`sss-pages ${purpose} key v1`), 32);
}

/**
 * Finds the key in a key file, or in whatever was pasted: messengers wrap lines, and editors change case and dashes.
 * @param {string} text
 * @returns {Promise<Key>}
 */
export async function readKey(text) {
  const packed = text
    .replace(/[\s\p{Cf}]/gu, "")
    .replace(/\p{Pd}/gu, "-")
    .toUpperCase();
  const identity = packed.match(IDENTITY)?.[0];
  if (!identity) {
    if (packed.includes("AGE-SECRET-KEY")) throw new Refusal("key_damaged");
    throw new Refusal(/AGE1[0-9A-Z]{58}/.test(packed) ? "key_public" : "key_missing");
  }
  const age = await identityToRecipient(identity).catch(() => {
    throw new Refusal("key_damaged");
  });
  const seed = derive(identity, "signing");
  return { identity, age, seed, sign: base64.encode(ed25519.getPublicKey(seed)) };
}

export async function newKey() {
  return readKey(await generateX25519Identity());
}

/** @param {Key} key */
export function keyFile(key) {
  return `# public key: ${key.age}\n${key.identity}\n`;
}

/** @param {Key} key @param {unknown[]} lines */
export function sign(key, lines) {
  return base64.encode(ed25519.sign(utf8(lines.join("\n")), key.seed));
}

/** @param {string} signer @param {unknown[]} lines @param {string} signature */
export function verify(signer, lines, signature) {
  try {
    return ed25519.verify(base64.decode(signature), utf8(lines.join("\n")), base64.decode(signer));
  } catch {
    return false;
  }
}

/** Whether a key can be used here, and safely. */
export function checkBrowser() {
  if (!window.isSecureContext) throw new Refusal("insecure");
  const needs = [
    window.crypto?.subtle,
    window.DecompressionStream,
    window.HTMLDialogElement,
    AbortSignal.timeout,
  ];
  if (needs.some((need) => !need)) throw new Refusal("old_browser");
  // Another page could lay its own fields over the desk's, and catch the key.
  if (window.top !== window.self) throw new Refusal("framed");
}
