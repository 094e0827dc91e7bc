// Joining: make a key, see that it is saved, and send the public card.

import { copyButton, delivery, fileName, outLink, steps } from "./deliver.js";
import { button, checkbox, download, fill, form, h, labelled, note } from "./dom.js";
import { keyFile, newKey } from "./keys.js";
import { fold, tidyText } from "./menu.js";
import { makeCard } from "./sealing.js";
import { hex, sha256 } from "./vendor/libraries.js";
import { Refusal, say } from "./words.js";

const LONGEST_NAME = 60;
const LONGEST_ID = 24;
// An id names files, and Windows keeps these names for devices.
const RESERVED_ID = /^(con|prn|aux|nul|com\d|lpt\d)$/;
const PORTRAIT_SIDE = 480;
const LARGEST_PORTRAIT = 200 * 1024;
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

/** A small JPEG, redrawn so that the camera's notes, such as where it stood, are left behind. @param {File} file */
async function shrink(file) {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Refusal("portrait");
  });
  const scale = Math.min(1, PORTRAIT_SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
  const canvas = h("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(picture, 0, 0, width, height);
  /** @type {Blob | null} */
  const jpeg = await new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.85));
  if (!jpeg || jpeg.size > LARGEST_PORTRAIT) throw new Refusal("portrait");
  return new Uint8Array(await jpeg.arrayBuffer());
}

/** The editor takes one text file, so a card with a portrait is uploaded. @param {Campaign} campaign @param {Parcel} card @param {Uint8Array<ArrayBuffer>} portrait */
function uploading({ forge }, card, portrait) {
  const name = fileName(card.path);
  const files = [
    button(say("join.save_card"), () => download(name, card.text)),
    button(say("join.save_portrait"), () => download(name.replace(/yaml$/, "jpg"), portrait)),
  ];
  const saving = h("div", { class: "desk-actions" }, files);
  if (!forge) return [saving, h("p", {}, say("join.two_files"))];
  return [
    steps(
      saving,
      [
        outLink(forge.repository, say("deliver.open", { forge: forge.name }), true),
        h("p", {}, say("join.fork")),
      ],
      say("join.upload"),
      say("join.propose"),
    ),
    h("p", {}, say("join.two_files")),
  ];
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

/** @param {Campaign} campaign @param {Key | null} owned A key that the player has already. */
export function joinPage(campaign, owned) {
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

  /** @param {Child[]} content */
  function turn(...content) {
    fill(page, content);
    page.querySelector("h2")?.focus();
  }

  async function begin() {
    const who = {
      campaign: campaign.id,
      id: id.value.trim().toLowerCase(),
      name: tidyText(name.value),
      login: login.value.trim().replace(/^@/, ""),
    };
    if (!who.name || [...who.name].length > LONGEST_NAME) throw new Refusal("name", { most: LONGEST_NAME });
    if (!/^[a-z][a-z0-9-]*$/.test(who.id) || who.id.length > LONGEST_ID) {
      throw new Refusal("id", { most: LONGEST_ID });
    }
    if (RESERVED_ID.test(who.id) || (campaign.phase === "enrolling" && Object.hasOwn(campaign.seats, who.id)))
      throw new Refusal("id_taken");
    const others = Object.entries(campaign.seats).filter(([seat]) => seat !== who.id);
    if (others.some(([, seat]) => fold(seat.name) === fold(who.name))) throw new Refusal("name_taken");
    if (!/^([A-Za-z0-9][\w.-]{0,38})?$/.test(who.login)) throw new Refusal("login");
    const portrait = picture.files?.[0] && (await shrink(picture.files[0]));
    const key = owned ?? (await newKey());
    const card = makeCard(key, { ...who, portrait: portrait && hex.encode(sha256(portrait)) });
    // Once the game has begun, only the organiser's amendment can take a card.
    const route = campaign.phase === "enrolling" ? campaign : { ...campaign, forge: null };
    const send = () =>
      turn(
        h("h2", { tabindex: -1 }, say("join.send_title")),
        h("p", {}, say("join.send")),
        portrait ? uploading(route, card, portrait) : delivery(route, card),
        note("info", say("join.then")),
      );
    if (owned) send();
    else turn(keeping(campaign, key, send));
  }

  fill(
    page,
    h("h2", {}, say("join.title")),
    campaign.phase !== "enrolling" && note("info", say("join.late")),
    form(
      begin,
      say(owned ? "join.make_card" : "join.make_key"),
      labelled(say("join.name"), name, say("join.name_help")),
      labelled(say("join.id"), id, say("join.id_help")),
      campaign.forge &&
        labelled(say("join.login", { forge: campaign.forge.name }), login, say("join.login_help")),
      labelled(say("join.portrait"), picture, say("join.portrait_help")),
    ),
  );
  return page;
}
