// The map being made: kept in the browser after every change, with a way back.

import { prefer, preference } from "../desk/storage.js";

const MOST_UNDONE = 100;

/** @type {MakerFacts} */
export let facts;
/** @type {MapDraft} */
export let draft;
export let isKept = true;
let campaignId = "";
/** @type {Pick<MapDraft, "map" | "picture">[]} */
const past = [];
let lastTyping = "";
/** @type {(() => void)[]} */
const watchers = [];

/** @param {string} campaign @param {MakerFacts} given */
export function openDraft(campaign, given) {
  [campaignId, facts] = [campaign, given];
  try {
    draft = JSON.parse(preference(campaign, "map") ?? "");
  } catch {}
  if (draft?.format !== 1) draft = { format: 1, ...campaignsOwn() };
}

/** Takes up what another tab has drawn, which this one's next change would wipe out. @returns Whether it had. */
export function catchUp() {
  const stored = preference(campaignId, "map");
  if (!stored || stored === JSON.stringify(draft)) return false;
  openDraft(campaignId, facts);
  past.length = 0;
  return true;
}

/** @param {MakerFacts} fresh From a newer build of the site. */
export function learn(fresh) {
  facts = fresh;
}

export function campaignsOwn() {
  const map = structuredClone(facts.map);
  return { map: facts.picture ? map : fitted(map), picture: facts.picture, base: baseNow() };
}

export function baseNow() {
  return JSON.stringify([facts.map, facts.picture]);
}

/** Moves the regions into percents of the sheet. Those that stood nowhere get a circle. @param {Values} map */
export function fitted(map) {
  const records = Object.keys(facts.tables).flatMap((table) => Object.values(map[table] ?? {}));
  for (const [index, record] of records.entries()) {
    const angle = (2 * Math.PI * index) / records.length;
    record.at ??= [3 * Math.sin(angle), -3 * Math.cos(angle)];
  }
  const axes = [0, 1].map((axis) => records.map((record) => record.at[axis]));
  const span = Math.max(...axes.map((axis) => Math.max(...axis) - Math.min(...axis))) || 1;
  const middles = axes.map((axis) => (Math.max(...axis) + Math.min(...axis)) / 2);
  for (const record of records) {
    record.at = middles.map(
      (middle, axis) => Math.round(500 + ((record.at[axis] - middle) / span) * 800) / 10,
    );
  }
  return map;
}

/** @param {() => void} changed */
export function watchDraft(changed) {
  watchers.push(changed);
}

export function keep() {
  isKept = prefer(JSON.stringify(draft), campaignId, "map");
}

function settle() {
  keep();
  for (const changed of watchers) changed();
}

/** @param {() => unknown} edit @param {string} [typing] Edits in a row that share this are undone as one. */
export function change(edit, typing = "") {
  if (!typing || typing !== lastTyping)
    past.push({ map: structuredClone(draft.map), picture: draft.picture });
  if (past.length > MOST_UNDONE) past.shift();
  lastTyping = typing;
  edit();
  settle();
}

export function canUndo() {
  return past.length > 0;
}

export function undo() {
  Object.assign(draft, past.pop());
  lastTyping = "";
  settle();
}
