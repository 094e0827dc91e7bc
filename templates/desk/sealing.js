// Cards, envelopes and letters, as docs/formats.md lays them out.

import { sign, utf8 } from "./keys.js";
import { FORMAT } from "./opening.js";
import { LARGEST_ENVELOPE, signedLines } from "./own-envelope.js";
import { joinFields, packAge, squeeze, unarmoured } from "./packing.js";
import { armor, Encrypter } from "./vendor/libraries.js";
import { Refusal } from "./words.js";
import { toYaml } from "./yaml-writing.js";

/** Format 1, which is all that sss-pages 1.0.0 reads, is not compressed. */
const ENVELOPE_FORMAT = 2;
const LARGER_SIZES = [4, 8, 16, 32, 64, 128, 256].map((kib) => kib * 1024);

/** @param {Uint8Array} plain @param {string[]} recipients */
async function seal(plain, recipients) {
  const encrypter = new Encrypter();
  for (const recipient of recipients) encrypter.addRecipient(recipient);
  return armor.encode(await encrypter.encrypt(plain));
}

/** @param {Uint8Array} bytes @param {number} size @param {string} filler */
function padded(bytes, size, filler) {
  const whole = new Uint8Array(size).fill(filler.charCodeAt(0));
  whole.set(bytes);
  return whole;
}

/**
 * @param {Key} key
 * @param {{campaign: string, id: string, name: string, login?: string, portrait?: string}} who
 * @returns {Parcel}
 */
export function makeCard(key, { campaign, id, name, login, portrait }) {
  const card = { format: FORMAT, campaign, id, name, age: key.age, sign: key.sign };
  const signature = sign(key, ["sss-pages card", ...Object.values(card), login ?? "", portrait ?? ""]);
  return {
    path: `campaign/players/${id}.yaml`,
    text: toYaml({ ...card, login: login || undefined, portrait: portrait || undefined, signature }),
  };
}

/**
 * @param {Key} key
 * @param {string} host The host's age recipient.
 * @param {{campaign: string, slot: string, player: string, serial: number, final: boolean}} address
 * @param {{letters?: {to: string, sealed: string}[]}} orders An order file whose letters are sealed already.
 * @param {number} format The campaign's `envelope_format`.
 * @returns {Promise<Parcel>}
 */
export async function makeEnvelope(key, host, address, orders, format = ENVELOPE_FORMAT) {
  const { campaign, slot, player, serial, final } = address;
  const whole = { campaign, slot, player, ...orders };
  let plain = utf8(toYaml(whole));
  if (plain.length > LARGEST_ENVELOPE) throw new Refusal("too_long");
  if (format > 1) {
    const { letters = [], ...rest } = whole;
    const attached = letters.flatMap(({ to, sealed }) => [utf8(to), packAge(unarmoured(sealed))]);
    plain = joinFields([await squeeze(toYaml(rest)), ...attached]);
  }
  const sizes = [...(format > 1 ? [1344, 2304] : [2048]), ...LARGER_SIZES];
  const size = sizes.find((room) => room >= plain.length) ?? plain.length;
  const sealed = await seal(padded(plain, size, format > 1 ? "\0" : "\n"), [host, key.age]);
  const head = { format, campaign, slot, player, serial, final };
  const signature = sign(key, signedLines({ ...head, sealed }));
  return { path: `orders/${slot}/${player}-${serial}.yaml`, text: toYaml({ ...head, signature, sealed }) };
}

/** @param {string} text @param {string[]} readers @param {number} format That of its envelope. */
export async function sealLetter(text, readers, format = ENVELOPE_FORMAT) {
  const plain = format > 1 ? joinFields([await squeeze(text)]) : utf8(text);
  const [step, filler] = format > 1 ? [32, "\0"] : [512, " "];
  return seal(padded(plain, Math.ceil(plain.length / step) * step, filler), readers);
}
