// Signing in with the master's key, or by unlocking a remembered one.

import { attempt, button, checkbox, fill, form, h, labelled, note, outlet } from "../desk/dom.js";
import { readKey } from "../desk/keys.js";
import { forgetKey, lockedKeys, lockWithPassphrase, unlock } from "../desk/storage.js";
import { lang, Refusal, say } from "../desk/words.js";
import { lookAtSite } from "./site.js";

const SHORTEST_PASSPHRASE = 10;
const LARGEST_KEY_FILE = 64 * 1024;

/** @param {Key} key */
async function requireMaster(key) {
  const { campaign, data } = await lookAtSite();
  if (data.master?.sign === key.sign) return key;
  if (key.age === campaign.host) throw new Refusal("master_host_key");
  const isPlayers = Object.values(campaign.seats).some((seat) => seat.age === key.age);
  throw new Refusal(isPlayers ? "master_players_key" : "master_other_key");
}

/**
 * The fields are made once, so that what is typed in them outlasts a change of language.
 * @param {Campaign} campaign @param {MasterData} data @param {(key: Key) => Promise<void>} entered
 * @returns {() => Child}
 */
export function entrance(campaign, data, entered) {
  // Apart from the players' keys, which their desk offers.
  const shelf = `${campaign.id}/master`;
  const page = h("div");
  const fileOutcome = outlet();
  const pasted = h("input", { id: "key", type: "password", autocomplete: "current-password" });
  const chosen = h("input", { id: "key-file", type: "file", onchange: () => attempt(fileOutcome, readFile) });
  const newPassphrase = h("input", { id: "new-passphrase", type: "password", autocomplete: "new-password" });
  const passphrase = h("input", { id: "passphrase", type: "password", autocomplete: "current-password" });
  let remember = false;

  async function readFile() {
    const file = chosen.files?.[0];
    if (!file) return;
    // Notepad may have saved it as UTF-16.
    const text = (await file.slice(0, LARGEST_KEY_FILE).text()).replaceAll("\0", "");
    pasted.value = (await readKey(text)).identity;
    if (!remember || newPassphrase.value) pasted.form?.requestSubmit();
  }

  async function withKey() {
    const key = await requireMaster(await readKey(pasted.value));
    if (remember && newPassphrase.value.length < SHORTEST_PASSPHRASE) {
      throw new Refusal("passphrase_short", { least: SHORTEST_PASSPHRASE });
    }
    if (remember) await lockWithPassphrase(shelf, key, newPassphrase.value);
    await entered(key);
  }

  function remembered() {
    const [kept] = lockedKeys(shelf);
    function forget() {
      if (confirm(say("enter.forget_sure"))) forgetKey(shelf, kept.age);
      draw();
    }
    const open = async () => entered(await requireMaster(await unlock(shelf, kept, passphrase.value)));
    return (
      kept &&
      h(
        "section",
        { class: "desk-card" },
        h("h2", {}, say("enter.remembered")),
        form(open, say("enter.unlock"), labelled(say("enter.passphrase"), passphrase)),
        h("p", {}, button(say("enter.forget"), forget)),
      )
    );
  }

  function signIn() {
    const phrase = labelled(say("enter.passphrase"), newPassphrase, say("enter.passphrase_help"));
    phrase.hidden = !remember;
    const wish = checkbox("remember", say("enter.remember"), remember, (on) => {
      [remember, phrase.hidden] = [on, !on];
    });
    const key = labelled(say("master.key"), pasted, say("enter.key_help"));
    return h(
      "section",
      { class: "desk-card" },
      h("h2", {}, say("enter.title")),
      form(withKey, say("enter.submit"), key, wish, phrase),
      labelled(say("enter.file"), chosen),
      fileOutcome,
    );
  }

  function draw() {
    const { live, live_desk } = campaign;
    const elsewhere = live_desk && new URL(`../master/index.html?lang=${lang}`, live_desk).href;
    fill(fileOutcome);
    fill(
      page,
      elsewhere && !live && note("info", h("a", { href: elsewhere }, say("enter.live_desk"))),
      data.master ? [remembered(), signIn()] : note("warning", say("master.no_master")),
      h("p", {}, h("a", { href: `../desk/index.html?lang=${lang}` }, say("master.players_desk"))),
    );
    return page;
  }

  return draw;
}
