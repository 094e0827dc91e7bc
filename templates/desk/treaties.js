// The player's own offers and treaties, with what can be done about each.

import { attempt, button, dialog, fill, h, hint, outlet } from "./dom.js";
import { split } from "./menu.js";
import { consent, drawTerms, workFor, writeDeal } from "./treaty-terms.js";
import { lang, say, titleOf } from "./words.js";

const KINDS = ["exchange", "treaty"];
const PRESSING = ["asked", "broken", "in_force", "offered", "ended"];

/** @param {Work[]} works @param {Desk} desk @param {() => void} closed */
export function openTreaties(works, desk, closed) {
  const [body, outcome] = [h("div"), outlet()];
  const box = dialog(say("deal.title"), say("deal.close"), body, outcome);
  box.addEventListener("close", closed);
  const how = { changed: draw, leave: () => box.close() };

  /** @param {Order} order */
  function answer(order) {
    const [kind] = split(order);
    const work = workFor(works, kind);
    if (!work) return hint(say("deal.later"));
    const label = titleOf(work.words, `order.${kind}`);
    const help = work.words[`order.${kind}`].help?.[lang];
    return [kind !== "agree" && hint(help), consent(work, desk, order, { ...how, label })];
  }

  /** @param {string} kind */
  function offering(kind) {
    async function write() {
      await writeDeal(works, kind, []);
      desk.restate();
      draw();
    }
    return workFor(works, kind) && button(say(`deal.offer_${kind}`), () => attempt(outcome, write));
  }

  function draw() {
    const dealings = [...(works[0].report.pages[lang].dealings ?? [])];
    dealings.sort((one, other) => PRESSING.indexOf(one.status) - PRESSING.indexOf(other.status));
    const known = dealings.map(({ status, text, answers }) =>
      h("li", { class: `desk-card desk-deal is-${status}` }, h("p", {}, text), answers.map(answer)),
    );
    const drafted = works.flatMap((work) =>
      work.draft.orders
        .filter((order) => KINDS.includes(split(order)[0]))
        .map((order) => [drawTerms(work, order), consent(work, desk, order, { ...how, label: "" })])
        .map((content) => h("li", { class: "desk-card desk-deal" }, content)),
    );
    fill(
      body,
      known.length + drafted.length
        ? h("ul", { class: "desk-list" }, known, drafted)
        : h("p", {}, say("deal.none")),
      h("div", { class: "desk-actions" }, KINDS.map(offering)),
      hint(say("deal.by_letter")),
      h("p", {}, h("a", { href: `../${lang}/treaties.html`, target: "_blank" }, say("deal.public"))),
    );
  }

  draw();
}
