// Reads the public files beside the desk, or their last copies when the site cannot be reached.

import { copyOf, dropCopies, keepCopy } from "./offline.js";
import { openRecord } from "./opening.js";
import { lang, Refusal } from "./words.js";

const PATIENCE = 10_000;
const ABRIDGED_FORMAT = 2;
let reachable = true;

/** @param {string} path */
export async function get(path) {
  const early = !reachable && (await copyOf(path));
  if (early) return early;
  // Pages hosts let browsers keep a file for minutes, which would hide a new round.
  const response = await fetch(path, { cache: "no-cache" }).catch(() => null);
  if (response?.ok) {
    await keepCopy(path, response.clone());
    return response;
  }
  const copy = await copyOf(path);
  if (!copy) throw new Refusal(response ? "file_missing" : "offline");
  return copy;
}

/**
 * The campaign as it is now; failing that, as it was last seen, marked `stale`.
 * @param {Campaign} [known]
 * @returns {Promise<Campaign>}
 */
export async function loadCampaign(known) {
  const before = known ?? (await (await copyOf("campaign.json"))?.json());
  const signal = before && AbortSignal.timeout(PATIENCE);
  const now = await fetch(`campaign.json?at=${Date.now()}`, { cache: "no-store", signal })
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  reachable = now !== null;
  if (now) return { ...now, seen: Date.now() };
  if (!before) throw new Refusal("offline");
  return { ...before, stale: true };
}

/** Call once the player's report has been read, so that the copy never names one that was not kept. @param {Session} session */
export async function keepCampaign({ campaign }) {
  if (campaign.stale) return;
  await keepCopy("campaign.json", new Response(JSON.stringify(campaign)));
  await dropCopies(
    "envelopes/",
    campaign.envelopes.flatMap(({ file, receipt }) => [file, receipt ?? file]),
  );
}

/** @param {Session} session @param {string} path */
async function loadSealed({ campaign, key, player }, path) {
  const opened = await openRecord(key, new Uint8Array(await (await get(path)).arrayBuffer()));
  if (opened?.format > ABRIDGED_FORMAT) throw new Refusal("newer_format");
  if (opened?.campaign !== campaign.id || opened.player !== player) throw new Refusal("report_damaged");
  return opened;
}

/** Newest first. @param {Session} session */
export function ownReports({ campaign, player }) {
  return campaign.reports.filter((entry) => entry.players.includes(player));
}

/** What reports leave out, by its file's name. @type {Map<string, { words: Words, menu?: Menu }>} */
const samples = new Map();

/** In the present language alone, which is all that the form needs. @param {string} name */
async function loadSample(name) {
  if (!samples.has(name)) {
    const file = await get(`words/${name}.${lang}.json`).catch(() => get(`words/${name}.json`));
    const sample = await file.json();
    if (!samples.has(name)) samples.set(name, sample);
  }
  return /** @type {{ words: Words, menu?: Menu }} */ (samples.get(name));
}

/** A menu, or a part of one, from how it differs from the sample's. @param {any} differing @param {any} model */
function restored(differing, model = {}) {
  const members = Object.entries({ ...model, ...differing });
  const thing = Object.fromEntries(members.filter(([, value]) => value !== null));
  for (const name of ["orders", "policies", "fields", "choices"]) {
    if (!differing[name] || !model[name]) continue;
    const byId = new Map(model[name].map((/** @type {Field} */ item) => [item.id, item]));
    thing[name] = differing[name]
      .map((/** @type {string | Field} */ item) => (typeof item === "string" ? { id: item } : item))
      .map((/** @type {Field} */ item) => restored(item, byId.get(item.id)));
  }
  return thing;
}

/** Gives the reports that are open their words in every language and spelling. */
export async function completeSharedWords() {
  for (const [name, { words: known }] of samples) {
    if (Object.values(known).every((word) => word.en && word.ru)) continue;
    const { words } = await (await get(`words/${name}.json`)).json();
    for (const [key, word] of Object.entries(known)) Object.assign(word, words[key]);
  }
}

/** @param {Session} session @param {Entry} entry @returns {Promise<PrivateReport>} */
export async function loadReport(session, entry) {
  const report = await loadSealed(session, `${entry.folder}/${session.player}.age`);
  if (report.format === ABRIDGED_FORMAT) {
    const { words, menu } = await loadSample(report.shared_words);
    const used = Object.entries(words).filter(([key]) => !report.unused_words.includes(key));
    report.words = { ...Object.fromEntries(used), ...report.words };
    for (const slot of Object.keys(report.menus)) report.menus[slot] = restored(report.menus[slot], menu);
  } else if (Object.values(report.words).includes(null)) {
    const { words } = await loadSample(report.shared_words);
    for (const key of Object.keys(report.words)) report.words[key] ??= words[key];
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

/** Whether the slot takes no more orders, since the master is reading petitions. @param {Work} work */
export function isInReview({ session: { campaign, player }, slot }) {
  return Boolean(campaign.step?.review) && campaign.step?.awaiting[player] === slot;
}

/** The one that counts comes first. @param {Session} session @param {string} slot */
export function heldEnvelopes({ campaign, player }, slot) {
  return campaign.envelopes
    .filter((held) => held.player === player && held.slot === slot)
    .sort((one, other) => other.serial - one.serial);
}

/** @param {Campaign} campaign */
export function isFull({ phase, seats, most_seats }) {
  return phase === "enrolling" && Object.keys(seats).length >= most_seats;
}
