// A player's letters and the hall's speeches, kept up with the site. Nothing here draws.

import { conversationsOf } from "./conversations.js";
import { copyOf, dropCopies } from "./offline.js";
import { dropOpened, keepOpened, openedBefore, recall, remember } from "./post-memory.js";
import { letterOpener } from "./post-sealing.js";
import { get } from "./site.js";
import { Refusal } from "./words.js";

const MS_BETWEEN_NEWS = 1000;

/** A file that is named by its content needs fetching only once. @param {string} name */
async function named(name) {
  return ((await copyOf(name)) ?? (await get(name))).json();
}

export class Letterbox {
  /** @type {PostIndex | undefined} */
  index;
  /** @type {Speech[]} */
  speeches = [];
  /** How many bundles have yet to be tried against the key. */
  untried = 0;
  /** @type {unknown} Why the last look did not finish. */
  trouble;
  /** @type {Record<string, () => void>} Called when there is something new to show. */
  listeners = {};
  /** @type {Map<string, OpenedLetter[]>} */
  #byBundle = new Map();
  /** @type {OpenedLetter[]} */
  #inOrders = [];
  /** The index that has been read whole. */
  #read = "";
  #looking = Promise.resolve();

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  /** Sent and received, oldest first. */
  get letters() {
    const between = (this.index?.letters ?? []).flatMap((name) => this.#byBundle.get(name) ?? []);
    return [...this.#inOrders, ...between].sort(
      (one, other) => Date.parse(one.time) - Date.parse(other.time),
    );
  }

  get conversations() {
    const { index, session } = this;
    return index ? conversationsOf(this.letters, session.player, index, recall(session)) : [];
  }

  /** How many letters and speeches call for a look. */
  get unread() {
    const later = this.speeches.slice(recall(this.session).speechesRead);
    return {
      letters: this.conversations.reduce((sum, { unseen }) => sum + unseen.length, 0),
      speeches: later.filter(({ sender, text }) => text && sender !== this.session.player).length,
    };
  }

  changed() {
    for (const listener of Object.values(this.listeners)) listener();
  }

  /** Never rejects: see `trouble`. */
  catchUp() {
    this.#looking = this.#looking.then(async () => {
      const name = this.session.campaign.post?.index;
      if (!name || name === this.#read) return;
      try {
        await this.#readIndex(name);
        [this.#read, this.trouble] = [name, undefined];
      } catch (error) {
        this.trouble = error;
      }
      this.changed();
    });
    return this.#looking;
  }

  /** They take every report to find, so only the screen asks for them. */
  async addLettersInOrders() {
    if (!this.index) return;
    const found = await (await import("./letters-in-orders.js")).lettersInOrders(this.session, this.index);
    if (found.length === this.#inOrders.length) return;
    this.#inOrders = found;
    this.changed();
  }

  /** @param {string} name */
  async #readIndex(name) {
    const { session } = this;
    /** @type {PostIndex} */
    const index = await named(name);
    const waiting = index.letters.filter((bundle) => !this.#byBundle.has(bundle)).reverse();
    const open = letterOpener(session, index.keys);
    this.speeches = (await Promise.all(index.hall.map(named))).flat();
    let told = Date.now();
    for (const [done, bundle] of waiting.entries()) {
      this.#byBundle.set(bundle, (await openedBefore(session, bundle)) ?? (await this.#tried(bundle, open)));
      if (Date.now() - told < MS_BETWEEN_NEWS) continue;
      // A new device has many to try, and shows the newest meanwhile.
      [this.index, this.untried, told] = [index, waiting.length - done - 1, Date.now()];
      this.changed();
    }
    [this.index, this.untried] = [index, 0];
    const arrived = new Set([...this.letters, ...this.speeches].map(({ id }) => id));
    if (recall(session).outbox.some(({ id }) => arrived.has(id))) {
      remember(session, (memory) => {
        memory.outbox = memory.outbox.filter(({ id }) => !arrived.has(id));
      });
    }
    await dropOpened(session, index.letters);
    await dropCopies("post/", [name, ...index.hall]);
  }

  /** @param {string} bundle @param {ReturnType<typeof letterOpener>} open */
  async #tried(bundle, open) {
    const response = await fetch(bundle).catch(() => null);
    if (!response?.ok) throw new Refusal(response ? "file_missing" : "offline");
    /** @type {PostedLetter[]} */
    const posted = await response.json();
    const own = (await Promise.all(posted.map(open))).flatMap((letter) => letter ?? []);
    await keepOpened(this.session, bundle, own);
    return own;
  }
}

/** @type {WeakMap<Session, Letterbox>} */
const boxes = new WeakMap();

/** @param {Session} session */
export function letterboxOf(session) {
  const box = boxes.get(session) ?? new Letterbox(session);
  boxes.set(session, box);
  return box;
}

/** Keeps a count of what is unread in the element. @param {Session} session @param {HTMLElement} badge */
export function watchPost(session, badge) {
  const box = letterboxOf(session);
  box.listeners.badge = () => {
    const { letters, speeches } = box.unread;
    badge.textContent = letters > 9 ? "9+" : letters ? String(letters) : speeches ? "•" : "";
  };
  return box.catchUp();
}
