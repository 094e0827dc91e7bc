// Signing in, with a key or with the passphrase of a remembered one.

import { attempt, button, checkbox, fill, form, h, labelled, outlet } from "./dom.js";
import { joinPage } from "./join.js";
import { readKey } from "./keys.js";
import { loadCampaign } from "./site.js";
import { forgetKey, hasKey, recallKey, rememberKey } from "./storage.js";
import { Refusal, say } from "./words.js";

const SHORTEST_PASSPHRASE = 10;
const LARGEST_KEY_FILE = 64 * 1024;

/** @param {Campaign} known @param {(session: Session) => Promise<void>} entered */
export function enterPage(known, entered) {
  const page = h("div");
  const seatless = h("div");
  const pasted = h("input", { id: "key", type: "password", autocomplete: "current-password" });
  const chosen = h("input", { id: "key-file", type: "file", onchange: () => attempt(fileOutcome, readFile) });
  const fileOutcome = outlet();
  const passphrase = h("input", { id: "new-passphrase", type: "password", autocomplete: "new-password" });
  const lock = labelled(say("enter.passphrase"), passphrase, say("enter.passphrase_help"));
  lock.hidden = true;

  /** @param {Key | null} key */
  function join(key) {
    fill(page, joinPage(known, key), h("p", {}, button(say("enter.back"), start)));
    window.scrollTo(0, 0);
  }

  /** @param {Key} key @returns {Promise<Session>} */
  async function seat(key) {
    // The card may have been accepted since the page was opened.
    const campaign = await loadCampaign().catch(() => known);
    const player = Object.keys(campaign.seats).find((id) => campaign.seats[id].age === key.age);
    if (player) return { campaign, key, player };
    if (key.age === campaign.host) throw new Refusal("key_host");
    if (campaign.phase !== "enrolling") throw new Refusal("key_stranger");
    fill(
      seatless,
      h(
        "p",
        {},
        button(say("enter.join_with_key"), () => join(key)),
      ),
    );
    throw new Refusal("key_waiting");
  }

  async function readFile() {
    const file = chosen.files?.[0];
    if (!file) return;
    pasted.value = (await readKey(await decode(file.slice(0, LARGEST_KEY_FILE)))).identity;
    if (lock.hidden || passphrase.value) pasted.form?.requestSubmit();
  }

  async function withKey() {
    const session = await seat(await readKey(pasted.value));
    if (!lock.hidden) {
      if (passphrase.value.length < SHORTEST_PASSPHRASE) {
        throw new Refusal("passphrase_short", { least: SHORTEST_PASSPHRASE });
      }
      await rememberKey(known.id, session.key, passphrase.value);
    }
    await entered(session);
  }

  function remembered() {
    const typed = h("input", { id: "passphrase", type: "password", autocomplete: "current-password" });
    const unlock = async () => entered(await seat(await recallKey(known.id, typed.value)));
    function forget() {
      if (!confirm(say("enter.forget_sure"))) return;
      forgetKey(known.id);
      start();
    }
    return h(
      "section",
      { class: "desk-card" },
      h("h2", {}, say("enter.remembered")),
      form(unlock, say("enter.unlock"), labelled(say("enter.passphrase"), typed)),
      h("p", {}, button(say("enter.forget"), forget)),
    );
  }

  const signIn = h(
    "section",
    { class: "desk-card" },
    h("h2", {}, say("enter.title")),
    form(
      withKey,
      say("enter.submit"),
      labelled(say("enter.key"), pasted, say("enter.key_help")),
      checkbox("remember", say("enter.remember"), false, (on) => {
        lock.hidden = !on;
      }),
      lock,
    ),
    seatless,
    labelled(say("enter.file"), chosen),
    fileOutcome,
  );

  function start() {
    const enrolling = known.phase === "enrolling";
    const invitation = h(
      "section",
      { class: "desk-card" },
      h("h2", {}, say("enter.new")),
      h("p", {}, say("enter.invitation")),
      button(say("enter.join"), () => join(null), { class: "is-primary" }),
    );
    fill(
      page,
      hasKey(known.id) && remembered(),
      enrolling && invitation,
      signIn,
      !enrolling &&
        known.phase !== "over" &&
        h(
          "p",
          {},
          button(say("enter.late"), () => join(null)),
        ),
    );
  }

  start();
  return page;
}

/** Windows PowerShell and Notepad may save a key file as UTF-16. @param {Blob} file */
async function decode(file) {
  return (await file.text()).replaceAll("\0", "");
}
