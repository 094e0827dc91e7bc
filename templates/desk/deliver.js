// Gets a card or an envelope to the repository, with each click explained.

import { attempt, button, download, fill, h, note, outlet } from "./dom.js";
import { say } from "./words.js";

/** @param {string} address @param {string} label @param {boolean} [primary] */
export function outLink(address, label, primary) {
  const style = primary && "desk-button is-primary";
  return h("a", { href: address, target: "_blank", rel: "noopener noreferrer", class: style }, label);
}

/** @param {string} path */
export function fileName(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** A button that copies what is in a box, or selects it if the browser will not. @param {string} label @param {HTMLTextAreaElement} box */
export function copyButton(label, box) {
  const outcome = outlet();
  async function copy() {
    try {
      await navigator.clipboard.writeText(box.value);
      fill(outcome, note("good", say("deliver.copied")));
    } catch {
      box.focus();
      box.select();
      fill(outcome, note("warning", say("deliver.copy_by_hand")));
    }
  }
  return [button(label, () => attempt(outcome, copy)), outcome];
}

/** @param {Child[]} items */
export function steps(...items) {
  return h(
    "ol",
    { class: "desk-steps" },
    items.map((item) => h("li", {}, item)),
  );
}

/** @param {string} title @param {boolean} open @param {Child[]} content */
function route(title, open, ...content) {
  return h("details", { class: "desk-card", name: "route", open }, h("summary", {}, title), content);
}

/** @param {Campaign} campaign @param {Parcel} parcel */
export function delivery({ forge }, { path, text }) {
  const box = h(
    "textarea",
    { class: "desk-code", readonly: true, rows: 4, "aria-label": fileName(path) },
    text,
  );
  const save = button(say("deliver.download"), () => download(fileName(path), text));
  const copy = [box, copyButton(say("deliver.copy"), box)];
  if (!forge) return h("div", { class: "desk-card" }, h("p", {}, say("deliver.no_forge")), save, copy);

  const site = { forge: forge.name };
  // Gitea 1.25 takes the whole path for a folder and asks for a name; the host files a parcel by its content.
  const empty = `${forge.new_file}?filename=${encodeURIComponent(path)}`;
  const filled = `${empty}&value=${encodeURIComponent(text)}`;
  const fits = filled.length <= forge.longest_link;
  const fork = say(`deliver.${forge.kind}.fork`);
  const propose = ["commit", "request"].map((step) => say(`deliver.${forge.kind}.${step}`));
  const account = h("p", { class: "desk-hint" }, say("deliver.account", site));
  return [
    fits &&
      route(
        say("deliver.by_link"),
        true,
        steps(
          [outLink(filled, say("deliver.open", site), true), account],
          fork,
          say("deliver.filled"),
          ...propose,
        ),
      ),
    route(
      say("deliver.by_paste"),
      !fits,
      !fits && h("p", {}, say("deliver.too_long")),
      steps(
        copy,
        [outLink(empty, say("deliver.open_empty", site), true), account.cloneNode(true)],
        fork,
        say("deliver.paste"),
        ...propose,
      ),
    ),
    route(say("deliver.by_friend"), false, h("p", {}, say("deliver.friend", site)), save),
    h("p", {}, say("deliver.after"), " ", outLink(forge.pulls, say("deliver.pulls", site))),
  ];
}
