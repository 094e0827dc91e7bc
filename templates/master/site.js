// Reads the public files of the desk's folder, and those that are sealed to the master.

import { FORMAT, openRecord } from "../desk/opening.js";
import { Refusal } from "../desk/words.js";

const PATIENCE = 20_000;

/** A pages host lets a file be kept for minutes, which would hide an answer. @param {string} path */
export async function fetched(path) {
  const options = /** @type {const} */ ({ cache: "no-store", signal: AbortSignal.timeout(PATIENCE) });
  const response = await fetch(`../desk/${path}?at=${Date.now()}`, options).catch(() => null);
  if (!response?.ok) throw new Refusal(response ? "file_missing" : "offline");
  return response;
}

/** @returns {Promise<Omit<Sight, "report">>} */
export async function lookAtSite() {
  const read = async (/** @type {string} */ path) => (await fetched(path)).json();
  const [data, first] = await Promise.all([read("master.json"), read("campaign.json")]);
  // A new build may have come between the two.
  const campaign = first.entry === data.entry ? first : await read("campaign.json");
  return campaign.entry === data.entry ? { campaign, data } : { campaign, data: await read("master.json") };
}

/** Each file is written once, so it is opened once. @type {Map<string, unknown>} */
const opened = new Map();

/** @param {Key} key @param {string} path */
export async function openSealed(key, path) {
  const content =
    opened.get(path) ?? (await openRecord(key, new Uint8Array(await (await fetched(path)).arrayBuffer())));
  if (content.format > FORMAT) throw new Refusal("newer_format");
  opened.set(path, content);
  return content;
}

/** @param {Key} key @returns {Promise<Sight>} */
export async function lookAsMaster(key) {
  const { campaign, data } = await lookAtSite();
  if (data.master?.sign !== key.sign) throw new Refusal("master_replaced");
  return { campaign, data, report: data.report ? await openSealed(key, data.report) : null };
}
