// The one shape of every parcel but envelopes and cards. See docs/formats.md.

import { sign, verify } from "./keys.js";
import { FORMAT } from "./opening.js";
import { base64 } from "./vendor/libraries.js";

/** The sender's name for the master. */
export const MASTER = "_master";

/** @typedef {{kind: string, campaign: string, sender: string, serial: number}} ParcelHead */

/** @param {ParcelHead} head @param {string} body In base64. */
function signedLines({ kind, campaign, sender, serial }, body) {
  return [`sss-pages ${kind}`, FORMAT, campaign, sender, serial, body];
}

/**
 * @param {Key} key @param {ParcelHead} head @param {Uint8Array} bytes The body; never empty.
 * @returns {Parcel}
 */
export function signParcel(key, head, bytes) {
  const { kind, campaign, sender, serial } = head;
  const body = base64.encode(bytes);
  const signature = sign(key, signedLines(head, body));
  const fields = { format: FORMAT, kind, campaign, sender: `"${sender}"`, serial, signature, body };
  const rows = Object.entries(fields).map(([name, value]) => `${name}: ${value}\n`);
  return { path: `orders/${kind}-${sender}-${serial}.yaml`, text: rows.join("") };
}

/** @param {string} publicKey @param {ParcelHead} head @param {string} body @param {string} signature */
export function isSignedBy(publicKey, head, body, signature) {
  return verify(publicKey, signedLines(head, body), signature);
}
