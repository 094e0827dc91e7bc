// A parcel as one line of letters and digits, which a chat or an issue carries unharmed. See docs/formats.md.

import { utf8 } from "./keys.js";
import { concatenated, joinFields, packAge, unarmoured } from "./packing.js";
import { base64, sha256 } from "./vendor/libraries.js";
import { fromYaml } from "./yaml-text.js";

/** A longer line goes as a file: it fits neither a chat's message nor a link. */
export const LONGEST_MESSAGE = 3700;
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrtuvwxyz0123456789";
const BLOCK_BYTES = 20;
const BLOCK_CHARS = 27;
const CHECKSUM_BYTES = 4;
const USUAL_ENVELOPE_BYTES = 1760;
const ENVELOPE_FIELDS = ["format", "campaign", "slot", "player", "serial", "final"];
const CARD_FIELDS = ["format", "campaign", "id", "name", "age", "sign", "login", "portrait"];
const SIGNED_FIELDS = ["format", "campaign", "sender", "serial"];
/** @type {Record<string, string>} Each kind of signed parcel, and its letter in a line. */
const KINDS = {
  command: "M",
  letter: "L",
  picture: "P",
  speech: "H",
};

/** @param {string} kind @param {Uint8Array} content @param {number} least */
function spell(kind, content, least) {
  const start = `sss1${kind}`;
  const size = Math.max(least, Math.ceil((content.length + CHECKSUM_BYTES) / BLOCK_BYTES) * BLOCK_BYTES);
  const whole = new Uint8Array(size);
  whole.set(content);
  const checksum = sha256(concatenated([utf8(start), whole.subarray(0, -CHECKSUM_BYTES)]));
  whole.set(checksum.subarray(0, CHECKSUM_BYTES), size - CHECKSUM_BYTES);
  const base = BigInt(ALPHABET.length);
  let chars = "";
  for (let offset = 0; offset < size; offset += BLOCK_BYTES) {
    let number = whole
      .subarray(offset, offset + BLOCK_BYTES)
      .reduceRight((sum, byte) => sum * 256n + BigInt(byte), 0n);
    for (let count = 0; count < BLOCK_CHARS; count += 1) {
      chars += ALPHABET[Number(number % base)];
      number /= base;
    }
  }
  return `${start}${chars}sssend`;
}

/**
 * @param {Parcel} parcel An envelope, a card or a signed parcel.
 * @param {Uint8Array} portrait The picture that a card names.
 */
export function lineOf({ text }, portrait = new Uint8Array()) {
  const fields = fromYaml(text);
  /** @param {string[]} names @param {Uint8Array} attached */
  const content = (names, attached) => {
    const head = names.map((name) => fields[name] ?? "").join("\n");
    return joinFields([utf8(head), base64.decode(fields.signature), attached]);
  };
  const kind = KINDS[fields.kind];
  if (kind) return spell(kind, content(SIGNED_FIELDS, base64.decode(fields.body)), 0);
  if (!fields.sealed) return spell("C", content(CARD_FIELDS, portrait), 0);
  return spell("E", content(ENVELOPE_FIELDS, packAge(unarmoured(fields.sealed))), USUAL_ENVELOPE_BYTES);
}
