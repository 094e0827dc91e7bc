// The player's own arms, and the portraits of their family.

import { delivery } from "./deliver.js";
import { attempt, button, dialog, fill, h, hint, later, note, outlet } from "./dom.js";
import { utf8 } from "./keys.js";
import { concatenated } from "./packing.js";
import { signParcel } from "./parcel.js";
import { composedShield, picturedShield } from "./shield.js";
import { shrink } from "./shrinking.js";
import { get } from "./site.js";
import { lang, say } from "./words.js";

const PARTS = /** @type {const} */ (["tinctures", "metals", "divisions", "charges"]);
const ARMS_SIDE = 320;

document.head.append(h("link", { rel: "stylesheet", href: new URL("gallery.css", import.meta.url).href }));

/** @param {Sitting} who */
export function openGallery(who) {
  dialog(
    say("gallery.title"),
    say("gallery.close"),
    later(async () => screen(who, await (await get("../assets/gallery.json")).json())),
  );
}

/** @param {Sitting} who @param {Gallery} gallery */
function screen({ campaign, key, player }, { heraldry, houses, shown, limits }) {
  const page = h("div", { class: "desk-gallery" });
  const house = campaign.seats[player]?.age === key.age ? houses[player] : undefined;
  const blazon = [...(house?.blazon ?? [0, 0, 0, 0])];
  /** What has left this screen, and is not on the site yet. @type {Map<string, HTMLCanvasElement | null>} */
  const sent = new Map();

  /** @param {Child[]} content */
  function show(...content) {
    fill(page, content);
    page.querySelector("h3")?.focus();
  }

  /** @param {string} title */
  const heading = (title) => h("h3", { tabindex: -1 }, title);
  const back = () => h("p", {}, button(say("gallery.back"), list));

  /**
   * @param {string} subject @param {string} title @param {HTMLCanvasElement | null} preview None takes it back.
   * @param {{numbers?: number[], bytes?: Uint8Array}} what
   */
  function send(subject, title, preview, { numbers = [], bytes = new Uint8Array() } = {}) {
    const head = { kind: "picture", campaign: campaign.id, sender: player, serial: Date.now() };
    const parcel = signParcel(key, head, concatenated([utf8(`${subject}\n${numbers.join(" ")}\n`), bytes]));
    show(
      heading(title),
      preview ? h("p", { class: "desk-preview" }, preview) : note("info", say("gallery.taking_back")),
      !house && note("warning", say("gallery.card_first")),
      bytes.length > 0 && !campaign.live && hint(say("gallery.routes")),
      delivery(campaign, { parcel, subject: `${player}: picture` }, () => sent.set(subject, preview)),
      back(),
    );
  }

  function compose() {
    const preview = h("p", { class: "desk-preview" });
    const rows = PARTS.map(() => h("div", { class: "desk-swatches" }));
    function redraw() {
      fill(preview, composedShield(heraldry, blazon));
      for (const [part, row] of rows.entries()) {
        for (const [index, option] of [...row.children].entries()) {
          option.setAttribute("aria-pressed", String(index === blazon[part]));
          fill(
            option,
            composedShield(
              heraldry,
              blazon.map((n, at) => (at === part ? index : n)),
            ),
          );
        }
      }
    }
    const groups = PARTS.map((name, part) => {
      const options = say(`gallery.options.${name}`)
        .split(", ")
        .map((label, index) => {
          function choose() {
            blazon[part] = index;
            redraw();
          }
          return button("", choose, { "aria-label": label, title: label });
        });
      fill(rows[part], options);
      return h("fieldset", {}, h("legend", {}, say(`gallery.parts.${name}`)), rows[part]);
    });
    const done = () =>
      send("arms", say("gallery.arms"), composedShield(heraldry, blazon), { numbers: blazon });
    redraw();
    show(
      heading(say("gallery.compose")),
      preview,
      groups,
      hint(say("gallery.colour")),
      button(say("gallery.done"), done, { class: "is-primary" }),
      back(),
    );
  }

  /** @param {string} subject @param {string} title @param {string} address */
  function row(subject, title, address) {
    const [isArms, failure] = [subject === "arms", outlet()];
    const file = h("input", { type: "file", accept: "image/*", hidden: true, "data-subject": subject });
    async function chosen() {
      const [picked] = file.files ?? [];
      if (!picked) return;
      const shrunk = shrink(picked, isArms ? ARMS_SIDE : undefined).finally(() => {
        file.value = "";
      });
      const { canvas, bytes } = await shrunk;
      send(subject, title, isArms ? picturedShield(canvas) : canvas, { bytes });
    }
    file.addEventListener("change", () => attempt(failure, chosen));
    const isOwn = sent.get(subject) || shown.some((one) => one.sender === player && one.subject === subject);
    const present = address && h("img", { src: `${address}?at=${Date.now()}`, alt: "" });
    return h(
      "div",
      { class: "desk-card desk-sitter" },
      h("div", { class: "desk-likeness" }, sent.has(subject) ? sent.get(subject) : present),
      h(
        "div",
        {},
        h("b", {}, title),
        sent.has(subject) && hint(say("gallery.sent")),
        h(
          "div",
          { class: "desk-actions is-small" },
          isArms && button(say("gallery.compose"), compose),
          button(say("gallery.upload"), () => file.click()),
          isOwn && button(say("gallery.take_back"), () => send(subject, title, null)),
        ),
        file,
        failure,
      ),
    );
  }

  function list() {
    const sitters = house?.sitters ?? [];
    show(
      heading(say("gallery.arms")),
      row("arms", say("gallery.house_arms"), house?.arms ?? ""),
      sitters.length > 0 && h("h3", {}, say("gallery.portraits")),
      sitters.map(({ subject, name, address }) => row(subject, name[lang], address)),
      hint(say("gallery.public", { most: limits.per_day })),
    );
  }

  list();
  return page;
}
