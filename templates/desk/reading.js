// Reads typed YAML into a draft, in either language and with the short forms of kernel/reading.py.
// It decides only what was meant; checking.js decides whether that is allowed.

import { fold, kindOf } from "./menu.js";
import { itemsOf, parseTree } from "./tree.js";
import { fieldKey, say, titleOf } from "./words.js";

/** @import { Tree } from "./tree.js" */

const YES = ["true", "yes", "y", "on", "1", "да", "д", "вкл"];
const NO = ["false", "no", "n", "off", "0", "нет", "н", "выкл"];
// An envelope's plaintext repeats these.
const HEADER = ["campaign", "slot", "player", "by_bot"];

/** @param {string} spelling */
function bare(spelling) {
  return fold(spelling.replace(/^[«»“”„"'‘’№# ]+|[“”„"'‘’№# ]+$|[«»]/g, ""));
}

class Reader {
  /** @type {Problem[]} */
  problems = [];

  /** @param {Work} work */
  constructor(work) {
    this.work = work;
  }

  /** @param {string} code @param {Tree} at @param {Record<string, string | number>} values @returns {undefined} */
  complain(code, at, values = {}) {
    this.problems.push({ message: say(`problem.${code}`, values), line: at.line });
  }

  /** @param {string} code @param {Field} field @param {Tree} at */
  expected(code, field, at) {
    return this.complain(code, at, { field: titleOf(this.work.words, fieldKey(field)) });
  }

  /** @param {string} typed */
  keyword(typed) {
    const { keywords } = this.work.session.campaign;
    return Object.hasOwn(keywords, fold(typed)) ? keywords[fold(typed)] : typed;
  }

  /** @param {string} key @param {string} typed */
  spells(key, typed) {
    const { en, ru, also = [] } = this.work.words[key] ?? {};
    return [key.slice(key.indexOf(".") + 1), en, ru, ...also].some(
      (word) => word && bare(word) === bare(typed),
    );
  }

  /** @template Found @param {Found[]} found @param {string} code @param {string} typed @param {Tree} at */
  only(found, code, typed, at) {
    return found.length === 1 ? found[0] : this.complain(found.length ? "ambiguous" : code, at, { typed });
  }

  /** @param {Field[]} fields @param {string} typed */
  fieldsNamed(fields, typed) {
    const byId = fields.filter((field) => fold(field.id) === bare(typed));
    return byId.length ? byId : fields.filter((field) => this.spells(fieldKey(field), typed));
  }

  /** @param {string} domain @param {string[]} offered @param {string} typed @param {Tree} at */
  name(domain, offered, typed, at) {
    if (offered.includes(typed)) return typed;
    const keys = Object.keys(this.work.words).filter((key) => key.startsWith(`${domain}.`));
    /** @param {string} spelling */
    const named = (spelling) =>
      keys.filter((key) => this.spells(key, spelling)).map((key) => key.slice(domain.length + 1));
    const known = named(typed).length ? named(typed) : named(typed.replace(/^0+/, ""));
    const open = known.filter((id) => offered.includes(id));
    return this.only(
      open.length ? open : known,
      domain === "order" ? "unknown_order" : "unknown_name",
      typed,
      at,
    );
  }

  /** @param {Field} field @param {Tree} tree */
  choice(field, tree) {
    if (typeof tree.value !== "string") return this.expected("not_name", field, tree);
    const offered = (field.choices ?? []).map(({ id }) => id);
    return this.name(field.domain ?? "", offered, tree.value, tree);
  }

  /** @param {Field} field @param {Tree} tree */
  number(field, tree) {
    const found =
      typeof tree.value === "string" && tree.value.trim().match(/^(?:([-−–])|\+)?(\d{1,9})(?:[.,]0)?$/);
    if (!found) return this.expected("not_count", field, tree);
    return found[1] ? -Number(found[2]) : Number(found[2]);
  }

  /** @param {Field} field @param {Tree} tree */
  flag(field, tree) {
    const typed = String(tree.value).trim().toLowerCase();
    return YES.includes(typed) || (NO.includes(typed) ? false : this.expected("not_flag", field, tree));
  }

  /** A list, or names with commas between them. @param {Field} field @param {Tree} tree @returns {Tree[]} */
  parts(field, tree) {
    const { value, line } = tree;
    if (typeof value !== "string" || field.choices?.some(({ id }) => id === value)) return itemsOf(tree);
    return value.split(/[,;]/).flatMap((part) => (part.trim() ? { value: part.trim(), line } : []));
  }

  /** `{infantry: 2}`, `[infantry: 2]`, `2 infantry, 1 cavalry`, or a name alone for one. @param {Field} field @param {Tree} tree */
  counts(field, tree) {
    /** @type {Record<string, number>} */
    const counts = {};
    /** @param {Tree["value"]} name @param {Tree} amount */
    const count = (name, amount) => {
      const [id, number] = [
        this.choice(field, { value: name, line: amount.line }),
        this.number(field, amount),
      ];
      if (id && id in counts) this.complain("key_twice", amount);
      if (id && number) counts[id] = number;
    };
    for (const part of this.parts(field, tree)) {
      const { value, line } = part;
      const counted = typeof value === "string" && value.match(/^(\d+)(?:\s*[x×х*]?\s+(\S.*))?$/);
      if (value instanceof Map) for (const [name, amount] of value) count(name, amount);
      else if (!counted) count(value, { value: "1", line });
      else if (counted[2]) count(counted[2], { value: counted[1], line });
      else if (field.choices?.length === 1) count(field.choices[0].id, part);
      else this.expected("not_counts", field, part);
    }
    return counts;
  }

  /** @param {Field} field @param {Tree} tree @returns {Value} */
  value(field, tree) {
    switch (field.type) {
      case "text":
        return typeof tree.value === "string" ? tree.value : this.expected("not_text", field, tree);
      case "list":
        return this.parts(field, tree).flatMap((part) => this.choice(field, part) ?? []);
      case "group":
        return this.fields(field.fields, tree);
      case "rows":
        return itemsOf(tree).map((row) => this.fields(field.fields, row));
      case "orders":
        return this.orders(tree);
      default:
        return this[field.type](field, tree);
    }
  }

  /** Whatever names no field belongs to the first. @param {Field[]} fields @param {Tree} tree */
  fields(fields = [], tree) {
    const [first] = fields;
    const members = tree.value instanceof Map ? tree.value : new Map([["", tree]]);
    /** @type {Map<Field, Tree>} */
    const given = new Map();
    /** @type {Map<string, Tree>} */
    const rest = new Map();
    for (const [key, member] of members) {
      const isChoice = first?.choices?.some(({ id }) => id === key) && !fields.some(({ id }) => id === key);
      const found = key === "" ? fields.slice(0, 1) : isChoice ? [] : this.fieldsNamed(fields, key);
      const field = found.length ? this.only(found, "", key, member) : undefined;
      if (field && given.has(field)) this.complain("key_twice", member);
      if (field && (key || member.value !== null)) given.set(field, member);
      else if (key && !found.length) rest.set(key, member);
      else if (!first && !["null", "", ...YES].includes(String(member.value).toLowerCase())) {
        this.complain("takes_nothing", member);
      }
    }
    if (rest.size && ["counts", "group"].includes(first?.type) && !given.has(first)) {
      given.set(first, { value: rest, line: tree.line });
    } else for (const [typed, member] of rest) this.complain("unknown_field", member, { typed });
    /** @type {Values} */
    const values = {};
    for (const [field, member] of given) {
      const value = member.value === null ? undefined : this.value(field, member);
      if (value !== undefined) values[field.id] = value;
    }
    return values;
  }

  /** @param {Tree} item @returns {Order[]} */
  order(item) {
    const { value, line } = item;
    if (value === null) return [];
    /** @type {[string, Tree][]} */
    const entries =
      typeof value === "string" ? [[value, { value: null, line }]] : value instanceof Map ? [...value] : [];
    if (!entries.length) return this.complain("not_order", item) ?? [];
    const [[typed, body], ...neighbours] = entries;
    const offered = (this.work.menu.orders ?? []).map(({ id }) => id);
    const id = this.name("order", offered, typed, item);
    if (!id) return [];
    const kind = kindOf(this.work.menu, id);
    if (!kind) return this.complain("not_on_menu", item) ?? [];
    // Fields typed level with the order's name, a common slip, still belong to it.
    const members = new Map(body.value instanceof Map ? body.value : [["", body]]);
    for (const [key, member] of neighbours) {
      if (members.has(key)) this.complain("key_twice", member);
      members.set(key, member);
    }
    let repeat;
    for (const [key, member] of members) {
      if (this.keyword(key) !== "repeat" || kind.fields?.some((field) => field.id === key)) continue;
      repeat = this.flag({ id: key, type: "flag" }, member);
      members.delete(key);
    }
    return [{ [id]: { ...this.fields(kind.fields, { value: members, line }), ...(repeat && { repeat }) } }];
  }

  /** @param {Tree} tree */
  orders(tree) {
    if (!(tree.value instanceof Map)) return itemsOf(tree).flatMap((item) => this.order(item));
    return [...tree.value].flatMap((entry) => this.order({ value: new Map([entry]), line: entry[1].line }));
  }

  /** @param {Tree} tree @param {string} code @returns {[string, Tree][]} */
  members(tree, code) {
    return tree.value instanceof Map ? [...tree.value] : (this.complain(code, tree) ?? []);
  }

  /** @param {Tree} tree */
  policies(tree) {
    /** @type {Values} */
    const policies = {};
    for (const [typed, member] of itemsOf(tree).flatMap((part) => this.members(part, "not_policies"))) {
      const field = this.only(
        this.fieldsNamed(this.work.menu.policies ?? [], typed),
        "unknown_field",
        typed,
        member,
      );
      if (!field) continue;
      if (field.id in policies) this.complain("key_twice", member);
      const value =
        member.value === null ? this.expected("missing", field, member) : this.value(field, member);
      if (value !== undefined) policies[field.id] = value;
    }
    return policies;
  }

  /** @param {Tree} tree @returns {Letter[]} */
  letters(tree) {
    return itemsOf(tree).flatMap((item) => {
      const members = item.value instanceof Map ? [...item.value] : [];
      const { to, text, sealed } = Object.fromEntries(
        members.map(([key, { value }]) => [this.keyword(key), value]),
      );
      const body = text ?? sealed;
      if (members.length !== 2 || typeof to !== "string" || typeof body !== "string") {
        return this.complain("not_letter", item) ?? [];
      }
      const id = this.name("player", Object.keys(this.work.session.campaign.seats), to, item);
      return id ? { to: id, [text ? "text" : "sealed"]: body } : [];
    });
  }

  /** @param {Tree} tree */
  cancel(tree) {
    const numbers = this.work.report.repeating.map((_, index) => index + 1);
    if (typeof tree.value === "string" && this.keyword(tree.value) === "all") return numbers;
    return itemsOf(tree).flatMap((item) =>
      numbers.includes(Number(item.value)) ? Number(item.value) : (this.complain("not_cancel", item) ?? []),
    );
  }

  /** @param {Tree} tree */
  file(tree) {
    /** @type {Draft} */
    const draft = { speech: "", orders: [], policies: {}, letters: [], cancel: [] };
    if (Array.isArray(tree.value)) return { ...draft, orders: this.orders(tree) };
    const seen = new Set();
    for (const [typed, part] of tree.value === null ? [] : this.members(tree, "not_file")) {
      const key = this.keyword(typed);
      if (seen.has(key)) this.complain("key_twice", part);
      seen.add(key);
      if (!Object.hasOwn(draft, key) && !HEADER.includes(key)) this.complain("unknown_part", part, { typed });
      else if (part.value === null) continue;
      else if (key === "speech") draft.speech = this.value({ id: typed, type: "text" }, part) ?? "";
      else if (key === "orders") draft.orders = this.orders(part);
      else if (key === "policies") draft.policies = this.policies(part);
      else if (key === "letters") draft.letters = this.letters(part);
      else if (key === "cancel") draft.cancel = this.cancel(part);
    }
    return draft;
  }
}

/** The draft holds whatever could be read; `problems` says what could not. @param {string} text @param {Work} work */
export function readOrders(text, work) {
  const { tree, problems } = parseTree(text);
  const reader = new Reader(work);
  const draft = reader.file(tree);
  return { draft, problems: [...problems, ...reader.problems] };
}
