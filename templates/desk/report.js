// The Report tab: the newest report with everything since the player's last visit, or an earlier one.

import { fill, h, labelled, later, note, select } from "./dom.js";
import { openLetter } from "./opening.js";
import { overview } from "./overview.js";
import { loadReport, ownReports } from "./site.js";
import { lang, say } from "./words.js";

/** @param {Campaign} campaign @param {string} player */
export function playerName(campaign, player) {
  return campaign.seats[player]?.name ?? player;
}

/** Amendments that follow one another in a step are one report. @param {Entry[]} entries @param {number} index */
function firstAlike(entries, index) {
  let first = index;
  while (entries[first - 1]?.title.en === entries[index].title.en) first -= 1;
  return first;
}

/** @param {Session} session @param {Entry[]} entries @param {number} index @param {Work} [work] @param {() => void} [go] */
async function page(session, entries, index, work, go) {
  const { campaign, player, key } = session;
  const unread = entries.filter(
    (entry, at) =>
      at > index && (firstAlike(entries, at) === index || (!index && entry.unread?.includes(player))),
  );
  /** One that cannot be read says so when it is chosen by itself. @param {Entry} entry */
  const tryLoading = (entry) => loadReport(session, entry).catch(() => undefined);
  const [newest, ...earlier] = await Promise.all([
    loadReport(session, entries[index]),
    ...[...unread].reverse().map(tryLoading),
  ]);
  const reports = [...earlier.flatMap((report) => report ?? []), newest];
  const readLetter = (/** @type {string} */ sealed) => openLetter(key, sealed);
  const isPast = index > 0;
  return overview({
    campaign,
    player,
    reports,
    before: reports[0].pages[lang].stocks_before,
    work: isPast ? undefined : work,
    go,
    readLetter,
    isPast,
  });
}

/** @param {Session} session @param {Work | undefined} work @param {() => void} go Opens the order form. */
export function reportTab(session, work, go) {
  const entries = ownReports(session);
  if (!entries.length) return note("info", say("report.none"));
  const shown = h("div");
  /** @param {number} index */
  function show(index) {
    fill(
      shown,
      later(() => page(session, entries, index, work, go)),
    );
  }
  show(0);
  /** @type {[string, string][]} */
  const options = entries.flatMap((entry, index) =>
    firstAlike(entries, index) === index ? [[String(index), entry.title[lang]]] : [],
  );
  const earlier = select("which-report", options, "0", (index) => {
    show(Number(index));
    window.scrollTo(0, 0);
  });
  return [shown, options.length > 1 && labelled(say("face.earlier"), earlier)];
}
