// The work on each open slot, and what is left over from closed ones.

import { draftFrom, emptyDraft, fingerprint, readHeld, says } from "./drafts.js";
import { sealedHere, signatureOf, staleAddressees } from "./progress.js";
import { heldEnvelopes, loadReceipt, loadReport, ownReports } from "./site.js";
import { loadDrafts, saveDrafts } from "./storage.js";

/** `round-001` and `round-002` are of one kind. @param {string} slot */
function kindOfSlot(slot) {
  return slot.replace(/\d/g, "");
}

/** sss-pages 1.0.0 kept no list of envelopes, only the last. @param {StoredWork} stored @returns {Known[]} */
function knownIn({ known, sealed }) {
  return (
    known ?? (sealed ? [{ serial: sealed.serial, signature: signatureOf(sealed), says: sealed.draft }] : [])
  );
}

/** Takes up what this or another tab has stored. @param {Work} work @returns Whether it differed. */
export function restore(work) {
  const stored = loadDrafts(work.session)[work.slot];
  if (!stored) return false;
  /** @param {StoredWork} each */
  const state = ({ draft, sealed, unread }) => JSON.stringify([draft, sealed, unread]);
  if (state(stored) === state(work)) return false;
  const read = work.known.filter((known) => known.elsewhere);
  work.known = [
    ...knownIn(stored).filter((known) => !read.some(({ serial }) => serial === known.serial)),
    ...read,
  ];
  Object.assign(work, { draft: stored.draft, sealed: stored.sealed, unread: stored.unread });
  return true;
}

/** What the envelope that counts says, and whether the host could read it. @param {Work} work */
export async function learnHeld(work) {
  const [held] = heldEnvelopes(work.session, work.slot);
  if (!held) return undefined;
  const receipt = held.receipt ? await loadReceipt(work.session, held.receipt).catch(() => null) : null;
  if (receipt?.problems.some(({ code }) => code === "set_aside")) work.rejected = held.serial;
  if (sealedHere(work, held)) return undefined;
  const read = await readHeld(work, held).catch(() => null);
  const others = work.known.filter(({ serial }) => serial !== held.serial);
  if (read && !read.partly) {
    const print = fingerprint({ ...work, draft: read.draft });
    work.known = [
      ...others,
      { serial: held.serial, signature: held.signature, says: print, elsewhere: true },
    ];
  }
  return read?.draft;
}

/** What a closed slot's draft held that never reached its readers. @param {Work} work @param {string} slot @param {StoredWork} stored */
function takeLeftovers(work, slot, stored) {
  const { campaign, player } = work.session;
  const serial = campaign.reports.find((entry) => entry.answered[player] === slot)?.used[player];
  const used = knownIn(stored).find((known) => known.serial === serial);
  const written = { ...work, draft: stored.draft, unread: stored.unread };
  // Today's menu may lack those orders.
  const counted = stored.unread === undefined && used && stored.says === used.says;
  const isReplaced =
    stored.sealed && stored.sealed.serial < (serial ?? 0) && stored.sealed.draft === stored.says;
  const isSettled = counted || (isReplaced && stored.unread === undefined);
  if (!isSettled && !says(written, used?.says) && !says(written, "{}")) {
    Object.assign(work, { unsent: stored.draft, unsentText: stored.unread });
  }
  const stale = staleAddressees(campaign, used);
  work.unopened = draftFrom(used?.says ?? "{}").letters.filter(({ to }) => stale.includes(to));
}

/** @param {Session} session @returns {Promise<Work[]>} The awaited slot first. */
export async function openWorks(session) {
  const [latest] = ownReports(session);
  if (!latest) return [];
  const report = await loadReport(session, latest);
  if (!session.campaign.step) return [];
  const stored = loadDrafts(session);
  const closed = Object.keys(stored).filter((slot) => !Object.hasOwn(report.menus, slot));
  // A speech is too much to lose to a deadline, so a draft stays until the next of its kind has closed.
  const kept = new Map(closed.map((slot) => [kindOfSlot(slot), slot]));

  /** @param {[string, Menu]} entry */
  async function open([slot, menu]) {
    /** @type {Work} */
    const work = {
      session,
      report,
      slot,
      menu,
      words: report.words,
      draft: emptyDraft({ menu, report }),
      known: [],
      unopened: [],
      save() {
        // Read again, for another tab may have saved another slot.
        const drafts = loadDrafts(session);
        for (const old of closed) if (kept.get(kindOfSlot(old)) !== old) delete drafts[old];
        const { draft, sealed, unread, known } = work;
        drafts[slot] = { draft, sealed, unread, known, says: fingerprint(work) };
        return saveDrafts(session, drafts);
      },
    };
    restore(work);
    const held = await learnHeld(work);
    if (held && !Object.hasOwn(stored, slot)) work.draft = held;
    const before = kept.get(kindOfSlot(slot)) ?? closed.at(-1);
    if (before) takeLeftovers(work, before, stored[before]);
    return work;
  }

  return Promise.all(Object.entries(report.menus).map(open));
}
