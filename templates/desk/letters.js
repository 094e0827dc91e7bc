// The Letters tab: the player's conversations, one of them, or the hall.

import { fetchAttachments } from "./attachments.js";
import { attempt, button, checkbox, fill, form, h, hint, note, outlet } from "./dom.js";
import { letterboxOf } from "./letterbox.js";
import { send } from "./outbox.js";
import { arms } from "./pictures.js";
import { recall, remember } from "./post-memory.js";
import { MOST_ADDRESSEES } from "./post-sealing.js";
import { playerName } from "./report.js";
import { firstWords, shortMoment, thread } from "./thread.js";
import { explain, Refusal, say } from "./words.js";

/** @typedef {"list" | "new" | "hall" | string[]} Screen The last is a conversation's parties. */
/** @typedef {{page: Child, redraw: () => void}} View */

/** The browser's history holds only a place in this list, and so no correspondent's name. @type {Screen[]} */
const screens = [];
const styles = h("link", { rel: "stylesheet", href: "letters.css" });
document.head.append(styles);

/** @param {Session} session @param {Work[]} works @param {Desk} desk */
export function lettersTab(session, works, desk) {
  if (!session.campaign.post) return note("info", say("post.not_started"));
  const box = letterboxOf(session);
  const [page, switcher, state] = [h("div", { class: "desk-post" }), h("div"), h("div")];
  /** @type {Screen} */
  let screen = screens[history.state?.screen] ?? "list";
  /** @type {View | undefined} */
  let view;
  /** @type {PostIndex | undefined} */
  let searched;

  /** @param {string[]} players */
  const names = (players) => players.map((player) => playerName(session.campaign, player)).join(", ");

  /** @param {PostKind} kind */
  function whyClosed(kind) {
    if (session.campaign.envelope_format < 2) return say("post.needs_upgrade");
    return box.index?.per_day[kind] === 0 ? say(`post.off_${kind}`) : "";
  }

  /** @param {Screen} next */
  function go(next) {
    screen = next;
    history.pushState({ view: "letters", screen: screens.push(next) - 1 }, "");
    view = undefined;
    redraw();
    const wanted =
      page.querySelector(".desk-message:has(mark)") ?? page.querySelector(".desk-message:last-child");
    (wanted ?? page).scrollIntoView({ block: wanted ? "center" : "nearest" });
  }

  /** @param {Conversation} conversation @param {PostMemory} memory */
  function listed({ parties, letters, unread, lockedOut }, { outbox, drafts }) {
    const last = letters.at(-1);
    const waiting = outbox.some((item) => String(item.to) === String(parties) && !item.accepted);
    const urgent = waiting ? "post.list_unsent" : lockedOut.size ? "post.list_locked_out" : "";
    const remark = urgent || (drafts[String(parties)] && "post.list_draft");
    const who = last?.from === session.player ? `${say("post.you")}: ` : "";
    const content = [
      arms(session.campaign, parties[0]),
      h(
        "span",
        {},
        h("b", {}, names(parties)),
        unread.length > 0 && h("mark", {}, say("post.unread", { count: unread.length })),
        last && h("small", {}, `${shortMoment(last.time)} · ${who}${firstWords(last)}`),
        remark && h("small", { class: urgent && "is-urgent" }, say(remark)),
      ),
    ];
    return h(
      "li",
      {},
      button(content, () => go(parties), { class: "desk-offer desk-conversation" }),
    );
  }

  /** @returns {View} */
  function list() {
    const place = h("div");
    function redraw() {
      const [conversations, memory, closed] = [box.conversations, recall(session), whyClosed("letter")];
      const rows = conversations.map((conversation) => listed(conversation, memory));
      fill(
        place,
        closed ? note("info", closed) : button(say("post.new"), () => go("new"), { class: "desk-add" }),
        h("ul", { class: "desk-list" }, rows),
        !(rows.length || box.untried || box.trouble) && hint(say("post.none")),
        Number(box.index?.keys[session.player]?.length) > 1 && hint(say("post.own_new_key")),
      );
    }
    return { page: place, redraw };
  }

  /** @returns {View} */
  function chooser() {
    const { campaign, player } = session;
    /** @type {Set<string>} */
    const chosen = new Set();
    const others = Object.keys(campaign.seats).filter((id) => id !== player && !box.index?.bots.includes(id));
    const boxes = others.map((id) =>
      checkbox(`to-${id}`, playerName(campaign, id), false, (on) =>
        on ? chosen.add(id) : chosen.delete(id),
      ),
    );
    function begin() {
      if (!chosen.size || chosen.size > MOST_ADDRESSEES)
        throw new Refusal("post_to", { most: MOST_ADDRESSEES });
      // Back then leads to the list.
      screens[history.state.screen] = "list";
      go([...chosen].sort());
    }
    const choice = h("fieldset", {}, h("legend", {}, say("post.to")), boxes);
    return { page: form(begin, say("post.begin"), choice), redraw() {} };
  }

  /** @param {string[]} parties @returns {View} */
  function conversation(parties) {
    const find = () => box.conversations.find((each) => String(each.parties) === String(parties));
    let current = find();
    /** @type {Set<string>} They stay marked for as long as the screen is open. */
    const fresh = new Set();

    function messages() {
      current = find();
      for (const { id } of current?.unread ?? []) fresh.add(id);
      const unseen = current?.unseen ?? [];
      if (unseen.length && !document.hidden) remember(session, ({ read }) => read.push(...unseen));
      return current?.letters ?? [];
    }

    /** @param {OpenedLetter} letter */
    function lockedOut(letter) {
      const whose = current?.lockedOut.get(letter);
      const isRepeated = recall(session).outbox.some(({ repeats }) => repeats === letter.id);
      if (!whose || isRepeated || closed()) return null;
      const outcome = outlet();
      const again = () =>
        attempt(outcome, () => send(box, desk, { ...letter, to: parties, repeats: letter.id }));
      const words = h("p", {}, say("post.locked_out", { name: names(whose) }));
      return note("warning", words, button(say("post.send_again"), again), outcome);
    }

    function closed() {
      const bots = parties.filter((party) => box.index?.bots.includes(party));
      return whyClosed("letter") || (bots.length ? say("post.bot", { name: names(bots) }) : "");
    }

    const column = thread(box, works, desk, {
      parties,
      messages,
      remarks: (letter) => [
        fresh.has(letter.id) && h("mark", {}, say("post.new_mark")),
        letter.inOrders && hint(say(letter.text ? "post.in_orders" : "post.in_orders_sealed")),
        current?.lockedOut.has(letter) && lockedOut(letter),
      ],
      closed,
      help: say("post.letter_help"),
    });
    const pressing = [...(current?.unread ?? []), ...(current?.lockedOut.keys() ?? [])];
    const letters = current?.letters ?? [];
    column.open(Math.max(0, ...pressing.map((letter) => letters.length - letters.indexOf(letter))));
    return { page: [h("h2", {}, names(parties)), column.page], redraw: column.redraw };
  }

  /** @returns {View} */
  function hall() {
    const before = recall(session).speechesRead;
    const column = thread(box, works, desk, {
      parties: [],
      messages() {
        if (!document.hidden)
          remember(session, (memory) => Object.assign(memory, { speechesRead: box.speeches.length }));
        return box.speeches.map((speech) => ({ ...speech, from: speech.sender, to: [], entry: 0 }));
      },
      remarks({ id, from, text }) {
        if (!text) return hint(say("post.hidden"));
        const isNew = box.speeches.slice(before).some((speech) => speech.id === id);
        return isNew && from !== session.player && h("mark", {}, say("post.new_mark"));
      },
      closed: () => whyClosed("speech"),
      help: say("post.speech_help"),
    });
    column.open(0);
    return { page: [hint(say("post.hall_about")), column.page], redraw: column.redraw };
  }

  function redraw() {
    if (box.index) {
      const isNew = !view;
      view ??= Array.isArray(screen) ? conversation(screen) : { list, new: chooser, hall }[screen]();
      if (isNew) fill(page, switcher, state, view.page);
      if (!isNew || screen === "list") view.redraw();
      box.listeners.badge?.();
    }
    const { letters, speeches } = box.unread;
    /** @param {"list" | "hall"} id @param {number} count @param {string} before */
    const choice = (id, count, before = "") =>
      button([before, say(`post.${id}`), count > 0 && h("mark", {}, String(count))], () => go(id), {
        id: `post-${id}`,
        "aria-pressed": String(screen === id),
      });
    const back = screen === "list" || screen === "hall" ? "" : "‹ ";
    fill(
      switcher,
      h("div", { class: "desk-switch" }, choice("list", letters, back), choice("hall", speeches)),
    );
    const retry = () => Promise.resolve(desk.refresh()).then(() => box.catchUp());
    fill(
      state,
      box.trouble
        ? note("warning", h("p", {}, explain(box.trouble)), button(say("post.retry"), retry))
        : (!box.index || box.untried > 0) && note("info", say("post.searching")),
    );
    if (box.index && searched !== box.index && !box.untried) {
      searched = box.index;
      box.addLettersInOrders().catch(() => state.append(hint(say("post.orders_unread")) ?? ""));
    }
  }

  // A conversation that is not on the screen has not been read.
  box.listeners.screen = () => page.isConnected && redraw();
  fill(page, switcher, state);
  redraw();
  fetchAttachments();
  box.catchUp();
  desk.refresh();
  return page;
}
