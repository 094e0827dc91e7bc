// Sorts a player's letters into conversations: one for each set of parties.

/** The others, whoever wrote. @param {Pick<OpenedLetter, "from" | "to">} letter @param {string} player */
export function partiesOf({ from, to }, player) {
  return [from, ...to].filter((party) => party !== player).sort();
}

/** The entry at which the player's key was last replaced. @param {PostIndex} index @param {string} player */
function keySince(index, player) {
  return index.keys[player]?.at(-1)?.entry ?? 0;
}

/** Whether any key has been replaced since that entry. @param {PostIndex} index @param {Campaign} campaign @param {number} entry */
export function keysChanged(index, campaign, entry) {
  return Object.keys(campaign.seats).some(
    (player) => index.keys[player]?.[0].entry <= entry && keySince(index, player) > entry,
  );
}

/** A letter that was sent again for a new key is shown once, in its first place. @param {OpenedLetter[]} letters */
function withoutRepeats(letters) {
  /** @type {Map<string, OpenedLetter>} */
  const shown = new Map();
  /** @param {OpenedLetter} letter */
  const says = ({ from, text, attachment }) => JSON.stringify([from, text, attachment]);
  for (const letter of letters) {
    const first = shown.get(letter.repeats ?? "");
    if (first && says(first) === says(letter)) shown.set(first.id, { ...first, entry: letter.entry });
    else shown.set(letter.id, letter);
  }
  return [...shown.values()];
}

/**
 * @param {string[]} parties @param {OpenedLetter[]} all Oldest first.
 * @param {string} player @param {PostIndex} index @param {Set<string>} read
 * @returns {Conversation}
 */
export function conversationOf(parties, all, player, index, read) {
  const letters = withoutRepeats(all);
  const between = letters.filter((letter) => !letter.inOrders);
  /** What came after a party's last letter. @param {OpenedLetter[]} among @param {(letter: OpenedLetter) => boolean} isTheirs */
  const after = (among, isTheirs) => among.slice(among.map(isTheirs).lastIndexOf(true) + 1);
  // Whoever has answered has read what came before, on whatever device.
  const unread = after(between, ({ from }) => from === player).filter(({ id }) => !read.has(id));
  /** @type {Conversation["lockedOut"]} */
  const lockedOut = new Map();
  const unseen = unread.map(({ id }) => id);
  for (const party of parties.filter((other) => !index.bots.includes(other))) {
    const since = keySince(index, party);
    const older = between.filter(({ entry }) => entry < since);
    const own = after(older, ({ from }) => from === party).filter(({ from }) => from === player);
    for (const letter of own) lockedOut.set(letter, [...(lockedOut.get(letter) ?? []), party]);
    const mark = `key ${since} ${parties}`;
    if (own.length && !read.has(mark)) unseen.push(mark);
  }
  return { parties, letters, unread, lockedOut, unseen };
}

/** The liveliest first. @param {OpenedLetter[]} letters @param {string} player @param {PostIndex} index @param {PostMemory} memory */
export function conversationsOf(letters, player, index, { read, outbox, drafts }) {
  /** @type {Map<string, OpenedLetter[]>} */
  const byParties = new Map();
  /** @param {string[]} parties */
  function raise(parties) {
    const held = byParties.get(String(parties)) ?? [];
    byParties.delete(String(parties));
    if (parties.length) byParties.set(String(parties), held);
    return held;
  }
  for (const letter of letters) raise(partiesOf(letter, player)).push(letter);
  for (const { to } of [...Object.values(drafts), ...outbox]) raise(to);
  const seen = new Set(read);
  return [...byParties]
    .reverse()
    .map(([parties, own]) => conversationOf(parties.split(","), own, player, index, seen));
}
