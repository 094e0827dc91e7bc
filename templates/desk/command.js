// Seals the master's command, as docs/formats.md lays it out.

import { utf8 } from "./keys.js";
import { joinFields, packAge, squeeze } from "./packing.js";
import { MASTER, signParcel } from "./parcel.js";
import { Encrypter } from "./vendor/libraries.js";
import { Refusal } from "./words.js";

const PADDED_SIZES = [1344, 2304, ...[4, 8, 16, 32, 64, 128, 256].map((kib) => kib * 1024)];

/**
 * @typedef {object} MasterRequest
 * @property {{name: string} & Record<string, unknown>} command The act and its fields.
 * @property {string} [card] A player's card, as its file or its line.
 * @property {Uint8Array[]} [attached] Files that are not text; none may be empty.
 * @property {boolean} [preview] Only ask what it would do.
 */

/**
 * @param {Key} key The master's.
 * @param {{campaign: string, host: string, after: string, serial: number}} address
 *   `after` is that of master.json as the master saw it. Commands are carried out in order of `serial`.
 * @param {MasterRequest} request
 * @returns {Promise<Parcel>}
 */
export async function makeCommand(key, address, { command, card = "", attached = [], preview = false }) {
  const { campaign, host, after, serial } = address;
  const plain = joinFields([await squeeze(JSON.stringify({ command, card })), ...attached]);
  const size = PADDED_SIZES.find((room) => room >= plain.length);
  if (!size) throw new Refusal("too_long");
  const padded = new Uint8Array(size);
  padded.set(plain);
  const encrypter = new Encrypter();
  for (const recipient of [host, key.age]) encrypter.addRecipient(recipient);
  const head = utf8([after, command.name, preview ? "preview" : "do"].join("\n"));
  const body = joinFields([head, packAge(await encrypter.encrypt(padded))]);
  return signParcel(key, { kind: "command", campaign, sender: MASTER, serial }, body);
}
