// The desk's own sentences (`desk.*` in the catalogue), and the names that a report brings for its menu.

/** @type {Record<Lang, Record<string, string>>} */
let catalogue = { en: {}, ru: {} };
/** @type {Lang} */
export let lang = "en";

/** @param {typeof catalogue} words */
export function setCatalogue(words) {
  catalogue = words;
}

/** @param {Lang} chosen */
export function setLanguage(chosen) {
  lang = chosen;
}

/** One of the files that pages/desk.py cuts the catalogue into. @param {string} piece */
export async function loadWords(piece) {
  const response = await fetch(new URL(`said/${piece}.json`, import.meta.url), { cache: "no-cache" });
  const { en, ru } = await response.json();
  catalogue = { en: { ...catalogue.en, ...en }, ru: { ...catalogue.ru, ...ru } };
}

/**
 * A screen's module, once the words of `desk.<part>.yaml` have come with it.
 * @template Module @param {string} part @param {Promise<Module>} module
 */
export async function withWords(part, module) {
  return (await Promise.all([module, loadWords(part)]))[0];
}

/** @param {string} key @param {Record<string, string | number>} values */
export function say(key, values = {}) {
  const template = catalogue[lang][key];
  if (template === undefined) throw new Error(`no words for desk.${key}`);
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string} key */
export function hasWords(key) {
  return key in catalogue[lang];
}

/** Something the player can understand and act on, worded under `desk.error.<code>`. */
export class Refusal extends Error {
  /** @param {string} code @param {Record<string, string | number>} values */
  constructor(code, values = {}) {
    super(code);
    this.values = values;
  }
}

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof Refusal) return say(`error.${error.message}`, error.values);
  console.error(error);
  return say("error.unexpected");
}

/** The name of `order.raid`, `unit.infantry` and the like. @param {Words} words @param {string} key */
export function nameOf(words, key) {
  return words[key]?.[lang] ?? key.slice(key.indexOf(".") + 1);
}

/** The same, to begin a line. @param {Words} words @param {string} key */
export function titleOf(words, key) {
  return nameOf(words, key).replace(/^./u, (first) => first.toUpperCase());
}

/** @param {Words} words @param {string} key */
export function helpOf(words, key) {
  return words[key]?.help?.[lang];
}

/** @param {Field} field */
export function fieldKey(field) {
  return `field.${field.label ?? field.id}`;
}

/** @param {Field} field @param {string} choice */
export function choiceKey(field, choice) {
  return `${field.domain ?? ""}.${choice}`;
}

/** A moment on the player's own clock. @param {string | number} time */
export function moment(time) {
  const date = new Date(time);
  if (Number.isNaN(date.getTime())) return String(time);
  return date.toLocaleString(lang, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "short",
  });
}
