// The Save tab: the draft as the master's signed command, or as files.

import { makeCommand } from "../desk/command.js";
import { delivery } from "../desk/deliver.js";
import { attempt, button, download, fill, h, hint, later, note, outlet } from "../desk/dom.js";
import { engineProgress } from "../desk/engine-status.js";
import { lang, say } from "../desk/words.js";
import { entrance } from "../master/enter.js";
import { fetched, lookAtSite, openSealed } from "../master/site.js";
import { askMaker, checked } from "./checking.js";
import { baseNow, campaignsOwn, change, draft, facts, keep, learn } from "./draft.js";
import { newBytes } from "./picture.js";

const PAUSE = { live: 2000, pages: 15_000 };

/** The master's, for as long as the page is open. @type {Key | null} */
let masterKey = null;

const drafted = () => JSON.stringify([draft.map, draft.picture?.source.length]);

/** The campaign's map has the names' cases filled in, so an unchanged draft gives way to it. */
async function adoptAccepted() {
  learn((await (await fetched("../mapmaker/maker.json")).json()) ?? facts);
  if (draft.sent?.map === drafted()) change(() => Object.assign(draft, campaignsOwn()));
  draft.base = baseNow();
}

/** @param {CommandOutcome} outcome */
function answer({ verdict, problems, told }) {
  const [first, ...names] = told.map((line) => line[lang]);
  if (verdict === "refused") {
    return note(
      "error",
      say("maker.send.refused"),
      problems.map((problem) => h("p", {}, problem[lang])),
    );
  }
  return [
    note("good", first ?? say("maker.send.done")),
    names.length > 0 && [
      h("p", {}, say("maker.send.names")),
      h(
        "ul",
        {},
        names.map((line) => h("li", {}, line)),
      ),
    ],
    h("a", { class: "desk-button", href: `../master/index.html?lang=${lang}` }, say("maker.send.to_desk")),
  ];
}

/** @param {Key} key @param {HTMLElement} place @param {HTMLElement} routes */
async function awaitAnswer(key, place, routes) {
  const serial = draft.sent?.serial;
  fill(place, note("info", say("maker.send.waiting")));
  do {
    const site = await lookAtSite().catch(() => null);
    const path = site?.data.commands.find((held) => held.serial === serial)?.outcome;
    if (path) {
      const outcome = await openSealed(key, path);
      if (outcome.verdict === "done") await adoptAccepted();
      if (draft.sent?.serial === serial) delete draft.sent;
      keep();
      fill(routes);
      return fill(place, answer(outcome));
    }
    await new Promise((done) => setTimeout(done, site?.campaign.live ? PAUSE.live : PAUSE.pages));
  } while (place.isConnected && draft.sent?.serial === serial);
}

/** @param {Key} key */
async function sending(key) {
  const { campaign, data } = await lookAtSite();
  const serial = Math.max(Date.now(), ...data.commands.map((held) => held.serial + 1));
  const picture = newBytes(draft.picture);
  const command = { name: "map", map: draft.map, keep_picture: draft.picture !== null && !picture };
  const address = { campaign: campaign.id, host: campaign.host, after: data.after, serial };
  const parcel = await makeCommand(key, address, { command, attached: picture ? [picture] : [] });
  const [place, routes] = [outlet(), h("div")];
  function sent() {
    if (draft.sent?.serial === serial) return;
    draft.sent = { serial, map: drafted() };
    keep();
    attempt(place, () => awaitAnswer(key, place, routes));
  }
  fill(
    routes,
    picture && !campaign.live && hint(say("maker.send.long")),
    delivery(campaign, { parcel, subject: "Master: map" }, sent),
  );
  if (draft.sent)
    attempt(place, () => awaitAnswer(key, place, draft.sent?.map === drafted() ? routes : h("div")));
  return [routes, place];
}

function files() {
  const outcome = outlet();
  const [picture, name] = [newBytes(draft.picture), draft.picture?.file ?? ""];
  const save = async () =>
    download("map.yaml", await askMaker("as_file", { chart: draft.map, picture: name, lang }));
  return [
    h("h2", {}, say("maker.file.title")),
    hint(say("maker.file.help")),
    h(
      "div",
      { class: "desk-actions" },
      button(say("maker.file.map"), () => attempt(outcome, save)),
      picture && button(say("maker.file.picture"), () => download(name, picture)),
    ),
    outcome,
  ];
}

/** @param {HTMLElement} page */
export function showSaving(page) {
  const content = later(async () => {
    // With no engine the map goes unchecked, and the host will say what is wrong.
    const verdict = await checked().catch(() => null);
    if (verdict?.faults.length) return note("error", say("maker.mend_first"));
    const { campaign, data } = await lookAtSite();
    if (!data.master) return hint(say("maker.send.no_master"));
    const signIn = entrance(campaign, data, async (key) => {
      masterKey = key;
      showSaving(page);
    });
    const warnings = (verdict?.warnings ?? [])
      .slice(0, 1)
      .map(() => note("warning", say("maker.send.warned")));
    return [hint(say("maker.send.help")), warnings, masterKey ? await sending(masterKey) : signIn()];
  });
  fill(page, h("h2", {}, say("maker.send.title")), engineProgress(), content, files());
}
