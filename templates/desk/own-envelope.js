// Opens an envelope that the player has sent, without the code that seals one.

import { verify } from "./keys.js";
import { unseal } from "./opening.js";
import { splitFields, unarmoured, unpackAge, unsqueeze } from "./packing.js";
import { armor } from "./vendor/libraries.js";
import { Refusal } from "./words.js";
import { fromYaml } from "./yaml-text.js";

export const LARGEST_ENVELOPE = 256 * 1024;

/** @param {Omit<Envelope, "signature">} envelope */
export function signedLines({ format, campaign, slot, player, serial, final, sealed }) {
  return ["sss-pages envelope", format, campaign, slot, player, serial, final, sealed.replace(/\s/g, "")];
}

/** @param {Uint8Array} plain */
async function unpackOrders(plain) {
  const [body = new Uint8Array(), ...attached] = splitFields(plain);
  const letters = [];
  while (attached.length > 1) {
    const [to, sealed = new Uint8Array()] = attached.splice(0, 2);
    letters.push({ to: new TextDecoder().decode(to), sealed: armor.encode(unpackAge(sealed)) });
  }
  const orders = await unsqueeze(body, LARGEST_ENVELOPE);
  return letters.length ? `${orders}letters: ${JSON.stringify(letters)}\n` : orders;
}

/** The plaintext of one of the key's own envelopes. @param {Key} key @param {string} text */
export async function openEnvelope(key, text) {
  try {
    const fields = fromYaml(text);
    /** @type {Envelope} */
    const envelope = { ...fields, serial: Number(fields.serial), final: fields.final === "true" };
    if (verify(key.sign, signedLines(envelope), envelope.signature)) {
      const plain = await unseal(key, unarmoured(envelope.sealed));
      return fields.format === "1" ? new TextDecoder().decode(plain) : await unpackOrders(plain);
    }
  } catch {
    // Unreadable and wrongly signed envelopes get the same answer.
  }
  throw new Refusal("envelope_damaged");
}
