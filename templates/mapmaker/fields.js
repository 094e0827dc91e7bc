// Controls for any part of a map, made from its form.

import { button, checkbox, fill, h, labelled, select } from "../desk/dom.js";
import { lang, say } from "../desk/words.js";
import { change } from "./draft.js";
import { freshValue } from "./forms.js";
import { mayName, places, titleOf } from "./places.js";

let lastId = 0;
export const freshId = () => `field-${++lastId}`;

/** @param {MapForm} form @returns {[string, string][]} */
export function optionsOf(form) {
  if (form.type === "choice") return form.options.map(({ id, label }) => [id, label[lang]]);
  return places().flatMap((place) => (mayName(form, place.table) ? [[place.id, titleOf(place)]] : []));
}

/** @param {Values} holder @param {MapField} field @returns {Child} */
export function fieldControl(holder, { key, label, required, form }) {
  /** @param {Value} value */
  function set(value) {
    if (!required && [undefined, "", false].includes(value)) delete holder[key];
    else holder[key] = value;
  }
  const value = { get: () => holder[key], set, required };
  return key === "cases" ? cases(label[lang], value) : control(form, label[lang], value);
}

/** A name has all five, or none and is declined by the host. @param {string} label @param {Binding} value */
function cases(label, { get, set }) {
  const questions = say("maker.cases").split("|");
  const boxes = questions.map((question, index) => {
    /** @param {string} typed */
    function put(typed) {
      const forms = questions.map((_, other) => (other === index ? typed : (get()?.[other] ?? "")));
      set(forms.some(Boolean) ? forms : undefined);
    }
    return control({ type: "text" }, question, { get: () => get()?.[index], set: put, required: true });
  });
  return h("fieldset", {}, h("legend", {}, label), boxes);
}

/** @typedef {{get: () => Value, set: (value: Value) => void, required: boolean}} Binding */

/** @param {MapForm} form @param {string} label @param {Binding} value @returns {Child} */
function control(form, label, value) {
  const id = freshId();
  const put = (/** @type {Value} */ given) => change(() => value.set(given), id);
  if (form.type === "flag") return checkbox(id, label, Boolean(value.get()), put);
  if (form.type === "number") return numberControl(form, label, value);
  if (form.type === "text") {
    /** @type {HTMLInputElement} */
    const input = h("input", { id, value: value.get() ?? "", oninput: () => put(input.value.trim()) });
    return labelled(label, input);
  }
  if (form.type === "choice" || form.type === "place") {
    const options = optionsOf(form);
    if (!value.required || !value.get()) options.unshift(["", say("maker.nothing")]);
    return labelled(label, select(id, options, value.get() ?? "", put));
  }
  return form.type === "record" || "item" in form ? group(form, label, value) : null;
}

/** @param {MapForm & {type: "number"}} form @param {string} label @param {Binding} value */
export function numberControl({ whole, least, most }, label, { get, set, required }) {
  const id = freshId();
  function typed() {
    const number = Number(input.value.replace(",", ".").replace(/\s/g, "") || Number.NaN);
    if (!input.value.trim() && !required) change(() => set(undefined), id);
    if (!Number.isFinite(number)) return;
    const within = Math.min(Math.max(number, least ?? -1e9), most ?? 1e9);
    change(() => set(whole ? Math.round(within) : within), id);
  }
  /** What stays in the box is what the map has. */
  function left() {
    input.value = String(get() ?? "");
  }
  /** @type {HTMLInputElement} */
  const input = h("input", { id, inputmode: "decimal", value: get() ?? "", oninput: typed, onblur: left });
  return h("div", { class: "maker-number" }, labelled(label, input));
}

/** A record, a list or a mapping, which draws itself again when it gains or loses a member.
 * @param {MapForm} form @param {string} label @param {Binding} value
 */
function group(form, label, { get, set, required }) {
  const box = h("fieldset");
  /** @param {Value} given */
  function replace(given) {
    change(() => set(given));
    draw();
  }

  /** @param {MapForm} item @param {string} key @param {string} title */
  function member(item, key, title) {
    function remove() {
      const kept = Object.entries(get()).filter(([other]) => other !== key);
      replace(form.type === "list" ? kept.map(([, each]) => each) : Object.fromEntries(kept));
    }
    const put = (/** @type {Value} */ given) => Object.assign(get(), { [key]: given });
    const isPicked = form.type === "list" && ["choice", "place"].includes(item.type);
    return h(
      "div",
      { class: "maker-member" },
      isPicked
        ? h("span", {}, new Map(optionsOf(item)).get(get()[key]) ?? get()[key])
        : control(item, title, { get: () => get()[key], set: put, required: true }),
      button("×", remove, { "aria-label": `${say("maker.remove")}: ${title}` }),
    );
  }

  /** @param {MapForm} among @param {string[]} taken @param {(id: string) => void} picked */
  function picker(among, taken, picked) {
    const options = optionsOf(among).filter(([id]) => !taken.includes(id));
    const list = select(freshId(), [["", say("maker.add")], ...options], "", picked);
    list.setAttribute("aria-label", `${label}: ${say("maker.add_one")}`);
    return options.length > 0 && list;
  }

  /** @returns {Child} */
  function content() {
    const held = get();
    if (form.type === "record") {
      if (!held) return button(say("maker.add_one"), () => replace(freshValue(form)));
      const removal = !required && button(say("maker.remove"), () => replace(undefined));
      return [form.fields.map((field) => fieldControl(held, field)), removal];
    }
    if (form.type === "list") {
      const add = (/** @type {Value} */ item) => replace([...(held ?? []), item]);
      return [
        Object.keys(held ?? []).map((index) => member(form.item, index, String(Number(index) + 1))),
        ["choice", "place"].includes(form.item.type)
          ? picker(form.item, held ?? [], add)
          : button(say("maker.add_one"), () => add(freshValue(form.item))),
      ];
    }
    if (form.type !== "mapping") return null;
    const [keys, names] = [Object.keys(held ?? {}), new Map(optionsOf(form.key))];
    const add = (/** @type {string} */ key) =>
      key && !keys.includes(key) && replace({ ...held, [key]: freshValue(form.item) });
    const typed = h("input", { id: freshId(), autocapitalize: "none" });
    return [
      keys.map((key) => member(form.item, key, names.get(key) ?? key)),
      form.key.type === "text"
        ? [labelled(say("maker.new_key"), typed), button(say("maker.add_one"), () => add(typed.value.trim()))]
        : picker(form.key, keys, add),
    ];
  }

  function draw() {
    fill(box, h("legend", {}, label), content());
  }
  draw();
  return box;
}

/** Made when it is opened, so that it shows the map as it then is. @param {string} title @param {() => Child} content */
export function folded(title, content) {
  const inside = h("div");
  /** @type {HTMLDetailsElement} */
  const box = h("details", { ontoggle: () => fill(inside, box.open && content()) });
  fill(box, h("summary", {}, title), inside);
  return box;
}
