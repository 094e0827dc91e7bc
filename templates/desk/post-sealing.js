// Letters between rounds, and speeches, as docs/formats.md lays them out.

import { utf8 } from "./keys.js";
import { joinFields, packAge, splitFields, squeeze, unpackAge, unsqueeze } from "./packing.js";
import { isSignedBy, signParcel } from "./parcel.js";
import {
  base64,
  Decrypter,
  Encrypter,
  generateX25519Identity,
  identityToRecipient,
} from "./vendor/libraries.js";
import { Refusal } from "./words.js";

/** An age header shows how many keys open it, so every letter is sealed to this many. */
const STANZAS = 8;
export const MOST_ADDRESSEES = STANZAS - 1;
export const LONGEST_TEXT = 4000;
const LARGEST_ATTACHMENT = 8 * 1024;
const PADDED_SIZES = [1152, 1856, 4096, 8192, 16384, 32768];
const WRAPPING = 640;
const ADDRESS_BYTES = 260;
const LONGEST_CONTENT = 64 * 1024;

/** @param {Uint8Array} bytes @param {number} size */
function padded(bytes, size) {
  const whole = new Uint8Array(size);
  whole.set(bytes);
  return whole;
}

/**
 * @param {Key} key @param {{campaign: string, sender: string, serial: number}} head @param {Writing} writing
 * @param {Pick<Campaign, "entry" | "seats">} asOf
 */
export async function sealWriting(key, head, writing, { entry, seats }) {
  const { to, text, attachment, reply_to = "", repeats = "" } = writing;
  if (utf8(JSON.stringify(attachment ?? "")).length > LARGEST_ATTACHMENT)
    throw new Refusal("attachment_size");
  const address = [to.join(" "), reply_to, repeats].join("\n").padEnd(ADDRESS_BYTES);
  const plain = joinFields([utf8(address), await squeeze(JSON.stringify({ ...head, text, attachment }))]);
  const size = PADDED_SIZES.find((room) => room >= plain.length) ?? plain.length;
  const readers = [key.age, ...to.map((player) => seats[player].age)];
  while (readers.length < STANZAS) readers.push(await identityToRecipient(await generateX25519Identity()));
  const encrypter = new Encrypter();
  for (const reader of readers) encrypter.addRecipient(reader);
  const sealed = packAge(await encrypter.encrypt(padded(plain, size)));
  const body = padded(joinFields([utf8(String(entry)), sealed]), size + WRAPPING);
  return signParcel(key, { kind: "letter", ...head }, body);
}

/**
 * @param {Key} key A player's or the master's.
 * @param {{campaign: string, sender: string, serial: number}} head @param {Omit<Writing, "to">} writing
 */
export async function signSpeech(key, head, { text, reply_to = "" }) {
  return signParcel(key, { kind: "speech", ...head }, await squeeze(`${reply_to}\n${text}`));
}

/**
 * @param {Session} session @param {PostIndex["keys"]} keys
 * @returns {(posted: PostedLetter) => Promise<OpenedLetter | null>} Null unless the letter is the player's.
 */
export function letterOpener({ campaign, player, key }, keys) {
  const decrypter = new Decrypter();
  decrypter.addIdentity(key.identity);

  /** @param {PostedLetter} posted */
  async function open(posted) {
    const { sender, serial, time, entry, body, signature } = posted;
    const [address, packed] = splitFields(
      await decrypter.decrypt(unpackAge(splitFields(base64.decode(body))[1])),
    );
    const [names, reply_to, repeats] = new TextDecoder().decode(address).split("\n");
    const to = [...new Set(names.split(" "))];
    const { text, attachment, ...inside } = JSON.parse(await unsqueeze(packed, LONGEST_CONTENT));
    const signer = keys[sender].filter((held) => held.entry <= entry).at(-1)?.sign ?? "";
    const head = { kind: "letter", campaign: campaign.id, sender, serial };
    const isSound =
      // Anyone can sign another's ciphertext as their own.
      inside.campaign === campaign.id &&
      inside.sender === sender &&
      inside.serial === serial &&
      typeof text === "string" &&
      [sender, ...to].every((party) => Object.hasOwn(campaign.seats, party)) &&
      (sender === player || to.includes(player)) &&
      !to.includes(sender) &&
      to.length <= MOST_ADDRESSEES &&
      isSignedBy(signer, head, body, signature);
    if (!isSound) return null;
    const letter = { id: `${sender}-${serial}`, from: sender, to, time, entry, text, reply_to };
    return {
      ...letter,
      repeats: repeats.trim(),
      ...(typeof attachment?.kind === "string" && { attachment }),
    };
  }
  return (posted) => open(posted).catch(() => null);
}
