// The commands that this browser has sent. All its tabs share the list, which is kept encrypted.

import { MASTER } from "../desk/parcel.js";
import { loadDrafts, saveDrafts } from "../desk/storage.js";

const MOST_KEPT = 50;

/** By a question's serial, what opens its form again as it was filled in. @type {Map<number, () => void>} */
export const questions = new Map();

/** @param {MasterDesk} desk @returns {Session} */
function sessionOf({ campaign, key }) {
  return { campaign, key, player: MASTER };
}

/** Newest first. @param {MasterDesk} desk @returns {SentCommand[]} */
export function sentCommands(desk) {
  return /** @type {Values} */ (loadDrafts(sessionOf(desk))).commands ?? [];
}

/** @param {MasterDesk} desk @param {number} serial @param {SentCommand} [sent] With none, it is forgotten. */
export function remember(desk, serial, sent) {
  const others = sentCommands(desk).filter((other) => other.serial !== serial);
  const commands = [...(sent ? [sent] : []), ...others].sort((one, other) => other.serial - one.serial);
  saveDrafts(sessionOf(desk), /** @type {Values} */ ({ commands: commands.slice(0, MOST_KEPT) }));
  desk.redraw();
}

/** Those that the site has no outcome for. @param {MasterDesk} desk */
export function unanswered(desk) {
  const answered = desk.data.commands.filter((held) => held.outcome).map((held) => held.serial);
  // One that a later command has overtaken was most likely never delivered.
  const newest = Math.max(0, ...answered);
  return sentCommands(desk).filter((sent) => sent.serial > newest);
}

/** @param {MasterDesk} desk @param {string} about @param {string[]} acts */
export function isOnItsWay(desk, about, ...acts) {
  return unanswered(desk).some((sent) => !sent.preview && sent.about === about && acts.includes(sent.act));
}

/** @param {MasterDesk} desk */
export function nextSerial(desk) {
  return Math.max(
    Date.now(),
    ...[...desk.data.commands, ...sentCommands(desk)].map(({ serial }) => serial + 1),
  );
}
