// Signing in, with a key or by unlocking a remembered one.

import { onReturn, reach } from "./back.js";
import {
  attempt,
  button,
  checkbox,
  fill,
  form,
  h,
  hint,
  labelled,
  later,
  note,
  outlet,
  select,
} from "./dom.js";
import { readKey } from "./keys.js";
import { isFull, loadCampaign } from "./site.js";
import {
  forgetKey,
  lockedKeys,
  lockWithPasskey,
  lockWithPassphrase,
  offersPasskeys,
  unlock,
} from "./storage.js";
import { lang, moment, Refusal, say } from "./words.js";

const SHORTEST_PASSPHRASE = 10;
const LARGEST_KEY_FILE = 64 * 1024;

/** @param {Campaign} campaign @param {string} age */
function playerWith({ seats }, age) {
  return Object.keys(seats).find((id) => seats[id].age === age);
}

/** @param {Campaign} campaign @param {Key} key @returns {Session} */
export function seated(campaign, key) {
  const player = playerWith(campaign, key.age);
  if (player) return { campaign, key, player };
  if (key.age === campaign.host) throw new Refusal("key_host");
  if (campaign.stale) throw new Refusal("offline");
  throw new Refusal(campaign.phase === "enrolling" ? "key_waiting" : "key_stranger");
}

/**
 * The fields are made once, so that what is typed in them outlasts a change of language.
 * @param {Campaign} known @param {(session: Session) => Promise<void>} entered
 * @returns {() => Child} Draws the page in the present language.
 */
export function openEntrance(known, entered) {
  let campaign = known;
  const page = h("div");
  const seatless = h("div");
  const fileOutcome = outlet();
  const pasted = h("input", { id: "key", type: "password", autocomplete: "current-password" });
  const chosen = h("input", { id: "key-file", type: "file", onchange: () => attempt(fileOutcome, readFile) });
  const newPassphrase = h("input", { id: "new-passphrase", type: "password", autocomplete: "new-password" });
  const passphrase = h("input", { id: "passphrase", type: "password", autocomplete: "current-password" });
  const wish = { remember: false, passkey: false };
  let whose = 0;

  /** @type {ReturnType<typeof import("./join.js").openJoining> | undefined} */
  let joining;

  /** Most visits are not the first, so this page is fetched only when it is asked for. */
  async function joinPage() {
    const { openJoining } = await import("./join.js");
    /** @param {Key} key */
    function saved(key) {
      pasted.value = key.identity;
    }
    joining ??= openJoining(look, saved, () => go(""));
    return joining;
  }

  /** A card may have been accepted since the page was opened. */
  async function look() {
    campaign = await loadCampaign(campaign);
    return campaign;
  }

  /** @param {string} view */
  function go(view) {
    reach(view);
    draw();
    window.scrollTo(0, 0);
  }

  /** @param {Key} key */
  async function seat(key) {
    await look();
    async function makeCard() {
      (await joinPage()).use(key);
      go("join");
    }
    const spare = !playerWith(campaign, key.age) && key.age !== campaign.host && campaign.phase !== "over";
    fill(seatless, spare && h("p", {}, button(say("enter.join_with_key"), makeCard)));
    return seated(campaign, key);
  }

  async function readFile() {
    const file = chosen.files?.[0];
    if (!file) return;
    pasted.value = (await readKey(await decode(file.slice(0, LARGEST_KEY_FILE)))).identity;
    if (!wish.remember || wish.passkey || newPassphrase.value) pasted.form?.requestSubmit();
  }

  async function withKey() {
    const session = await seat(await readKey(pasted.value));
    const { id, title, seats } = campaign;
    if (wish.remember && wish.passkey) {
      await lockWithPasskey(id, session.key, `${seats[session.player].name} · ${title}`);
    } else if (wish.remember) {
      if (newPassphrase.value.length < SHORTEST_PASSPHRASE) {
        throw new Refusal("passphrase_short", { least: SHORTEST_PASSPHRASE });
      }
      await lockWithPassphrase(id, session.key, newPassphrase.value);
    }
    await entered(session);
  }

  function remembered() {
    const keys = lockedKeys(campaign.id);
    const kept = keys[whose];
    if (!kept) return null;
    const names = keys.map(({ age }) => {
      const player = playerWith(campaign, age);
      return player ? campaign.seats[player].name : say(age ? "enter.seatless_key" : "enter.earlier_key");
    });
    /** @param {string} index */
    function choose(index) {
      whose = Number(index);
      draw();
    }
    function forget() {
      if (!confirm(say("enter.forget_sure"))) return;
      forgetKey(campaign.id, kept.age);
      choose("0");
    }
    /** @type {[string, string][]} */
    const options = names.map((name, index) => [String(index), name]);
    return h(
      "section",
      { class: "desk-card" },
      h("h2", {}, say("enter.remembered")),
      keys.length > 1
        ? labelled(say("enter.whose"), select("whose", options, String(whose), choose))
        : kept.age && h("p", {}, names[0]),
      form(
        async () => entered(await seat(await unlock(campaign.id, kept, passphrase.value))),
        say(kept.passkey ? "enter.unlock_passkey" : "enter.unlock"),
        !kept.passkey && labelled(say("enter.passphrase"), passphrase),
      ),
      h("p", {}, button(say("enter.forget"), forget)),
    );
  }

  function remembering() {
    const passkey = h("div");
    const phrase = labelled(say("enter.passphrase"), newPassphrase, say("enter.passphrase_help"));
    /** @param {Partial<typeof wish>} change */
    function want(change) {
      Object.assign(wish, change);
      passkey.hidden = !wish.remember;
      phrase.hidden = !wish.remember || wish.passkey;
    }
    want({});
    const option = checkbox("passkey", say("enter.passkey"), wish.passkey, (on) => want({ passkey: on }));
    offersPasskeys().then((offered) => fill(passkey, offered && option));
    return [
      checkbox("remember", say("enter.remember"), wish.remember, (on) => want({ remember: on })),
      passkey,
      phrase,
    ];
  }

  function invitation() {
    if (isFull(campaign)) return note("info", say("error.full", { most: campaign.most_seats }));
    return h(
      "section",
      { class: "desk-card" },
      h("h2", {}, say("enter.new")),
      h("p", {}, say("enter.invitation")),
      button(say("enter.join"), () => go("join"), { class: "is-primary" }),
    );
  }

  function signIn() {
    const { phase, stale, seen, live, live_desk } = campaign;
    const key = labelled(say("enter.key"), pasted, say("enter.key_help"));
    const late = button(say("enter.late"), () => go("join"));
    return [
      stale && note("warning", say("step.stale", { time: moment(seen) })),
      live_desk &&
        !live &&
        note("info", h("a", { href: `${live_desk}?lang=${lang}` }, say("enter.live_desk"))),
      remembered(),
      phase === "enrolling" && invitation(),
      h(
        "section",
        { class: "desk-card" },
        h("h2", {}, say("enter.title")),
        form(withKey, say("enter.submit"), key, remembering()),
        seatless,
        labelled(say("enter.file"), chosen),
        fileOutcome,
      ),
      h("p", {}, h("a", { href: `../practice/index.html?lang=${lang}` }, say("site.practice"))),
      hint(say("site.practice_help")),
      phase !== "enrolling" && phase !== "over" && h("p", {}, late),
    ];
  }

  function draw() {
    fill(seatless);
    fill(fileOutcome);
    const back = button(say("enter.back"), () => go(""));
    const card = () => joining?.draw(campaign) ?? later(async () => (await joinPage()).draw(campaign));
    fill(page, history.state?.view === "join" ? [card(), h("p", {}, back)] : signIn());
    return page;
  }

  // A tab that was left at the card, and is loaded again, must not invite its player to make another key.
  history.replaceState(null, "");
  onReturn(draw);
  return draw;
}

/** Windows PowerShell and Notepad may save a key file as UTF-16. @param {Blob} file */
async function decode(file) {
  return (await file.text()).replaceAll("\0", "");
}
