// Joining: make a key, see that it is saved, and send the public card.

import { copyButton, delivery } from "./deliver.js";
import { button, checkbox, download, fill, form, h, labelled, note } from "./dom.js";
import { keyFile, newKey } from "./keys.js";
import { fold, tidyText } from "./menu.js";
import { galleryButton } from "./pictures.js";
import { makeCard } from "./sealing.js";
import { shrink } from "./shrinking.js";
import { isFull } from "./site.js";
import { hex, sha256 } from "./vendor/libraries.js";
import { Refusal, say } from "./words.js";

const LONGEST_NAME = 60;
const LONGEST_ID = 24;
// An id names files, and Windows keeps these names for devices.
const RESERVED_ID = /^(con|prn|aux|nul|com\d|lpt\d)$/;
const CYRILLIC = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя";
const LATIN = "a,b,v,g,d,e,e,zh,z,i,y,k,l,m,n,o,p,r,s,t,u,f,kh,ts,ch,sh,shch,,y,,e,yu,ya".split(",");

/** @param {string} name */
function suggestId(name) {
  return [...name.normalize().toLowerCase()]
    .map((letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter)
    .join("")
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^[^a-z]+/, "")
    .slice(0, LONGEST_ID)
    .replace(/-$/, "");
}

/** @param {Campaign} campaign @param {Key} key @param {() => void} saved */
function keeping(campaign, key, saved) {
  const shown = h("textarea", { id: "new-key", class: "desk-code", readonly: true, rows: 3 }, key.identity);
  let confirmed = false;
  function proceed() {
    if (!confirmed) throw new Refusal("key_not_saved");
    saved();
  }
  return [
    h("h2", { tabindex: -1 }, say("join.keep_title")),
    note("warning", say("join.keep")),
    labelled(say("enter.key"), shown),
    h(
      "div",
      { class: "desk-actions" },
      button(say("join.download_key"), () => download(`${campaign.id}.key`, keyFile(key))),
      copyButton(say("join.copy_key"), shown),
    ),
    form(
      proceed,
      say("join.next"),
      checkbox("key-saved", say("join.saved"), false, (on) => {
        confirmed = on;
      }),
    ),
  ];
}

/**
 * The id for the card. Once the game has begun, a player's own name asks for a new key to their seat.
 * @param {Campaign} campaign @param {string} name @param {string} id
 */
function claimedId(campaign, name, id) {
  const { seats, phase, most_seats } = campaign;
  if (!name || [...name].length > LONGEST_NAME) throw new Refusal("name", { most: LONGEST_NAME });
  const namesake = Object.keys(seats).find((seat) => fold(seats[seat].name) === fold(name));
  if (namesake && phase !== "enrolling") return namesake;
  if (namesake) throw new Refusal("name_taken");
  if (isFull(campaign)) throw new Refusal("full", { most: most_seats });
  if (!/^[a-z][a-z0-9-]*$/.test(id) || id.length > LONGEST_ID) throw new Refusal("id", { most: LONGEST_ID });
  if (RESERVED_ID.test(id) || (phase === "enrolling" && Object.hasOwn(seats, id)))
    throw new Refusal("id_taken");
  return id;
}

/** @param {Campaign} campaign @param {Shipment} card @param {string} id @param {Key} key @param {() => void} toEntrance */
function sending(campaign, card, id, key, toEntrance) {
  const seat = campaign.phase !== "enrolling" && campaign.seats[id];
  const next = h(
    "div",
    {},
    h("p", {}, say("join.then")),
    campaign.has_master && h("p", {}, say("join.key_ends", { end: key.age.slice(-6) })),
  );
  /** @param {RouteId} route @param {boolean} accepted */
  function sent(route, accepted) {
    card.route = route;
    if (accepted) fill(next, h("p", {}, button(say("join.enter"), toEntrance, { class: "is-primary" })));
  }
  return [
    h("h2", { tabindex: -1 }, say("join.send_title")),
    seat && note("info", say("join.replaces", { name: seat.name })),
    h("p", {}, say("join.send")),
    delivery(campaign, card, sent),
    next,
  ];
}

/**
 * The key, the card and the typed fields last as long as the page, whatever is drawn in between.
 * @param {() => Promise<Campaign>} look @param {(key: Key) => void} saved @param {() => void} toEntrance
 */
export function openJoining(look, saved, toEntrance) {
  const page = h("div");
  const plain = { autocapitalize: "none", autocomplete: "off", spellcheck: "false" };
  const id = h("input", { id: "join-id", ...plain });
  const login = h("input", { id: "join-login", ...plain });
  const picture = h("input", { id: "join-portrait", type: "file", accept: "image/*" });
  let suggested = "";
  function suggest() {
    const untouched = id.value === suggested;
    suggested = suggestId(name.value);
    if (untouched) id.value = suggested;
  }
  const name = h("input", { id: "join-name", autocomplete: "nickname", oninput: suggest });
  /** @type {Key | undefined} */
  let key;
  let isSaved = false;
  /** @type {{shipment: Shipment, id: string} | undefined} */
  let card;

  async function begin() {
    const campaign = await look();
    const called = tidyText(name.value);
    const who = {
      campaign: campaign.id,
      id: claimedId(campaign, called, id.value.trim().toLowerCase()),
      name: called,
      login: login.value.trim().replace(/^@/, ""),
    };
    if (!/^([A-Za-z0-9][\w.-]{0,38})?$/.test(who.login)) throw new Refusal("login");
    const portrait = picture.files?.[0] && (await shrink(picture.files[0])).bytes;
    key ??= await newKey();
    const parcel = makeCard(key, { ...who, portrait: portrait && hex.encode(sha256(portrait)) });
    // A card can wait for a master's desk. With none, a late one must reach the organiser in person.
    const byHand = !campaign.has_master && campaign.phase !== "enrolling";
    const needsApproval = !campaign.has_master && (!campaign.open_enrolment || who.login !== "");
    card = { shipment: { parcel, portrait, byHand, needsApproval, subject: `${who.id}: card` }, id: who.id };
    turn(campaign);
  }

  /** @param {Campaign} campaign */
  function turn(campaign) {
    draw(campaign).querySelector("h2")?.focus();
  }

  /** @param {Campaign} campaign */
  function asking(campaign) {
    return [
      h("h2", { tabindex: -1 }, say("join.title")),
      campaign.phase !== "enrolling" && note("info", say("join.late")),
      form(
        begin,
        say(key ? "join.make_card" : "join.make_key"),
        labelled(say("join.name"), name, say("join.name_help")),
        labelled(say("join.id"), id, say("join.id_help")),
        campaign.forge &&
          labelled(say("join.login", { forge: campaign.forge.name }), login, say("join.login_help")),
        labelled(say("join.portrait"), picture, say("join.portrait_help")),
      ),
    ];
  }

  /** @param {Campaign} campaign */
  function draw(campaign) {
    function change() {
      card = undefined;
      turn(campaign);
    }
    function proceed() {
      isSaved = true;
      if (key) saved(key);
      turn(campaign);
    }
    if (!(card && key)) fill(page, asking(campaign));
    else if (!isSaved) fill(page, keeping(campaign, key, proceed));
    else {
      const gallery = galleryButton({ campaign, key, player: card.id });
      fill(
        page,
        sending(campaign, card.shipment, card.id, key, toEntrance),
        button(say("join.change"), change),
        gallery,
      );
    }
    return page;
  }

  /** @param {Key} owned A key that the player has already. */
  function use(owned) {
    if (owned.age !== key?.age) card = undefined;
    [key, isSaved] = [owned, true];
  }

  return { draw, use };
}
