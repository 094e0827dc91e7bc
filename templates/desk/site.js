// Reads the public files beside the desk. These are the only requests it makes.

import { FORMAT, openRecord } from "./sealing.js";
import { Refusal } from "./words.js";

/** @param {string} path */
export async function get(path) {
  // Pages hosts let browsers keep a file for minutes, which would hide a new round.
  const response = await fetch(path, { cache: "no-cache" }).catch(() => {
    throw new Refusal("offline");
  });
  if (!response.ok) throw new Refusal("file_missing");
  return response;
}

/** @returns {Promise<Campaign>} */
export async function loadCampaign() {
  return (await get(`campaign.json?at=${Date.now()}`)).json();
}

/** @param {Session} session @param {string} path */
async function loadSealed({ campaign, key, player }, path) {
  const opened = await openRecord(key, new Uint8Array(await (await get(path)).arrayBuffer()));
  if (opened?.format > FORMAT) throw new Refusal("newer_format");
  if (opened?.campaign !== campaign.id || opened.player !== player) throw new Refusal("report_damaged");
  return opened;
}

/** Newest first. @param {Session} session */
export function ownReports({ campaign, player }) {
  return campaign.reports.filter((entry) => entry.players.includes(player));
}

/** @param {Session} session @param {Entry} entry @returns {Promise<PrivateReport>} */
export async function loadReport(session, entry) {
  const report = await loadSealed(session, `${entry.folder}/${session.player}.age`);
  if (Object.values(report.words).includes(null)) {
    const shared = await (await get(`words/${report.shared_words}.json`)).json();
    for (const key of Object.keys(report.words)) report.words[key] ??= shared.words[key];
  }
  return report;
}

/** @param {Session} session @param {string} path @returns {Promise<Receipt>} */
export function loadReceipt(session, path) {
  return loadSealed(session, path);
}

/** Whether the slot is the awaited one and its time is up. @param {Session} session @param {string} slot */
export function isLate({ campaign: { phase, step }, player }, slot) {
  return phase === "open" && step?.awaiting[player] === slot && Date.now() > Date.parse(step.deadline);
}

/** The one that counts comes first. @param {Session} session @param {string} slot */
export function heldEnvelopes({ campaign, player }, slot) {
  return campaign.envelopes
    .filter((held) => held.player === player && held.slot === slot)
    .sort((one, other) => other.serial - one.serial);
}
