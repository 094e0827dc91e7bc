// Sends a letter or a speech, and keeps it in view until the site has it.

import { keysChanged } from "./conversations.js";
import { delivery } from "./deliver.js";
import { attempt, button, h, hint, note, outlet } from "./dom.js";
import { lineOf } from "./line.js";
import { post } from "./live.js";
import { recall, remember } from "./post-memory.js";
import { LONGEST_TEXT, sealWriting, signSpeech } from "./post-sealing.js";
import { lang, Refusal, say } from "./words.js";

/** @typedef {import("./letterbox.js").Letterbox} Letterbox */

/** @type {Set<string>} Ids that the live host has yet to answer. */
const inFlight = new Set();

/** @param {Letterbox} box @param {string} id @param {Partial<Outgoing> | null} news Null drops it. */
function amend(box, id, news) {
  remember(box.session, (memory) => {
    memory.outbox = memory.outbox.flatMap((item) =>
      item.id !== id ? item : news ? { ...item, ...news } : [],
    );
  });
}

/** How many more the player may send today. @param {Letterbox} box @param {PostKind} kind */
export function leftToday({ index, session }, kind) {
  if (!index) return Infinity;
  const isToday = Date.now() < Date.parse(index.tomorrow);
  const arrived = isToday ? (index.today[kind][session.player] ?? 0) : 0;
  const today = new Date().toDateString();
  const coming = recall(session).outbox.filter(
    (item) => item.kind === kind && !item.answer && new Date(item.serial).toDateString() === today,
  );
  return index.per_day[kind] - arrived - coming.length;
}

/**
 * Returns once it is sealed and kept. To a live host it then goes by itself.
 * @param {Letterbox} box @param {Desk} desk @param {Writing} typed @param {string} [replaces] An outgoing one's id.
 */
export async function send(box, desk, typed, replaces = "") {
  const { session } = box;
  const { to, attachment, reply_to, repeats } = typed;
  const writing = { to, text: typed.text.normalize().trim(), attachment, reply_to, repeats };
  const [kind, length] = /** @type {const} */ ([to.length ? "letter" : "speech", [...writing.text].length]);
  if (!(length || attachment)) throw new Refusal("post_empty");
  if (length > LONGEST_TEXT) throw new Refusal("post_long", { length, most: LONGEST_TEXT });
  if (/AGE.SECRET.KEY.1/i.test(writing.text)) throw new Refusal("post_has_key");
  if (!replaces && leftToday(box, kind) <= 0) throw new Refusal(`too_many_${kind}`);
  const { campaign, player, key } = session;
  const serial = Math.max(Date.now(), ...recall(session).outbox.map((item) => item.serial + 1));
  const head = { campaign: campaign.id, sender: player, serial };
  const parcel = await (to.length
    ? sealWriting(key, head, writing, campaign)
    : signSpeech(key, head, writing));
  const id = `${player}-${serial}`;
  amend(box, replaces, null);
  remember(session, ({ outbox }) =>
    outbox.push({ ...writing, id, kind, serial, entry: campaign.entry, parcel }),
  );
  if (campaign.live) toLiveHost(box, desk, campaign.live.parcels, id, parcel);
  box.changed();
}

/** @param {Letterbox} box @param {Desk} desk @param {string} address @param {string} id @param {Parcel} parcel */
async function toLiveHost(box, desk, address, id, parcel) {
  inFlight.add(id);
  const { verdict, words } = await post(address, lineOf(parcel));
  inFlight.delete(id);
  const accepted = verdict === "accepted";
  amend(box, id, { route: "live", accepted, answer: accepted ? undefined : words });
  box.changed();
  desk.refresh();
}

/**
 * Where it stands, and what can be done about it.
 * @param {Letterbox} box @param {Desk} desk @param {Outgoing} item @param {(writing: Writing) => void} edit
 */
export function outgoingState(box, desk, item, edit) {
  const { campaign } = box.session;
  const { id, kind, to, text, attachment, reply_to, parcel, route } = item;
  if (inFlight.has(id)) return hint(say("post.sending"));
  if (item.accepted) return hint(say("post.accepted"));
  const outcome = outlet();

  function takeBack() {
    if (route && !item.answer && !confirm(say("post.take_back_sure"))) return;
    amend(box, id, null);
    edit({ to, text, attachment, reply_to });
    box.changed();
  }
  const back = h("p", { class: "is-small" }, button(say("post.take_back"), takeBack));
  if (kind === "letter" && box.index && !box.untried && keysChanged(box.index, campaign, item.entry)) {
    const again = () => attempt(outcome, () => send(box, desk, item, id));
    const control = button(say("post.seal_again"), again, { class: "is-primary" });
    return [note("warning", say("post.keys_changed")), control, outcome, back];
  }

  const standing = route === "live" ? "post.no_answer" : route ? "post.on_its_way" : "post.unsent";
  const state = h("div", {}, note("warning", item.answer?.[lang] ?? say(standing)));
  const routes = delivery(campaign, { parcel, subject: `${kind} ${id}`, route }, (by, accepted) => {
    amend(box, id, { route: by, accepted, answer: undefined });
    if (accepted) box.changed();
    else state.replaceChildren(note("warning", say("post.on_its_way")));
  });
  const isAway = route && route !== "live";
  return [state, isAway ? h("details", {}, h("summary", {}, say("post.send_again")), routes) : routes, back];
}
