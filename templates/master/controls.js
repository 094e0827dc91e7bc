// The controls that acts' forms share. Each gives its element, and a way to read it that may refuse.

import { checkbox, h, labelled, select } from "../desk/dom.js";
import { lang, Refusal, say } from "../desk/words.js";

const SECRET_KEY = /AGE-SECRET-KEY-1/i;

/** By control, so that closing a form by mistake loses no story. @type {Map<string, string>} */
const typed = new Map();

/** @param {string} act */
export function forgetTyped(act) {
  for (const id of typed.keys()) if (id.startsWith(`${act}-`)) typed.delete(id);
}

/**
 * @param {string} id Begins with the act's. @param {string} label A key.
 * @param {{most: number, rows?: number, optional?: boolean, help?: string, value?: string}} options
 */
export function textBox(id, label, { most, rows, optional, help, value = "" }) {
  const oninput = () => typed.set(id, box.value);
  /** @type {HTMLInputElement | HTMLTextAreaElement} */
  const box = rows ? h("textarea", { id, rows, oninput }) : h("input", { id, oninput, autocomplete: "off" });
  box.value = typed.get(id) ?? value;
  function read() {
    const text = rows ? box.value.trim() : box.value.trim().replace(/\s+/g, " ");
    if (SECRET_KEY.test(text)) throw new Refusal("master_key_typed");
    if (!text && !optional) throw new Refusal("master_empty", { field: say(label) });
    if ([...text].length > most) throw new Refusal("master_long", { field: say(label), most });
    return text;
  }
  return { control: labelled(say(label), box, help && say(help)), read };
}

/**
 * @template {{id: string, name: Both}} Item
 * @param {string} id @param {string} label A key. @param {Item[]} items
 * @param {{value?: string, none?: string, changed?: () => void}} options `none` names an empty choice that may stay.
 */
export function choice(id, label, items, { value, none, changed = () => {} } = {}) {
  /** @type {[string, string][]} */
  const options = items.map((item) => [item.id, item.name[lang]]);
  const first = value ?? (items.length === 1 && !none ? items[0].id : "");
  const list = select(id, [["", say(none ?? "form.choose")], ...options], first, changed);
  const chosen = () => items.find((item) => item.id === list.value);
  function read() {
    const item = chosen();
    if (!item) throw new Refusal("master_unchosen", { field: say(label) });
    return item;
  }
  return { control: labelled(say(label), list), chosen, read };
}

/** @param {string} id @param {string} label A key. */
export function flag(id, label) {
  let isSet = false;
  const control = checkbox(id, say(label), false, (on) => {
    isSet = on;
  });
  return { control, read: () => isSet };
}

/** The player, with their house if the game calls it otherwise. @param {Sight} desk @param {string} id @returns {Named} */
export function seatNamed({ campaign, report }, id) {
  const own = campaign.seats[id].name;
  const both = (/** @type {Lang} */ each) => {
    const house = report?.houses[id]?.name[each];
    return house && house.toLowerCase() !== own.toLowerCase() ? `${own} (${house})` : own;
  };
  return { id, name: { en: both("en"), ru: both("ru") } };
}

/** @param {Sight} desk @param {string} [value] @param {() => void} [changed] */
export function playerChoice(desk, value, changed) {
  const seats = Object.keys(desk.campaign.seats).map((id) => seatNamed(desk, id));
  return choice("player", "master.field.player", seats, { value, changed });
}

/** Two strangers may send one name, so the key's end tells them apart. @param {Applicant} applicant */
export function applicantName({ name, age }) {
  return `${name} (…${age.slice(-6)})`;
}

/** A card that waits, or one that was sent to the master by hand. @param {Sight} desk @param {string} act @param {string} [age] */
export function cardChoice({ data }, act, age) {
  const cards = [...data.applicants, ...data.enrolled.filter((card) => card.age === age)].map((card) => ({
    card,
    id: card.age,
    name: { en: applicantName(card), ru: applicantName(card) },
  }));
  const pasted = textBox(`${act}-card`, "master.field.pasted_card", { most: 70_000, rows: 3 });
  const changed = () => {
    pasted.control.hidden = Boolean(waiting.chosen());
  };
  const waiting = choice("card", "master.field.card", cards, {
    value: age,
    none: "master.field.other_card",
    changed,
  });
  changed();
  function read() {
    const known = waiting.chosen()?.card;
    if (known) return { card: known.card, name: applicantName(known), about: known.age };
    const card = pasted.read();
    if (!/sss1C|signature:/.test(card)) throw new Refusal("master_not_a_card");
    return { card, name: say("master.field.pasted_name"), about: "" };
  }
  return { control: [cards.length > 0 && waiting.control, pasted.control], read };
}
