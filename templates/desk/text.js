// Orders as text: a forum post, YAML or a roster, and how the engine understands each line.

import { askAbout } from "./asking.js";
import { attempt, button, fill, h, labelled, note, outlet } from "./dom.js";
import { orderFile } from "./drafts.js";
import { callEngine, engineStatus, SECRET_KEY } from "./engine.js";
import { engineProgress, whenRetried } from "./engine-status.js";
import { problemLine } from "./fields.js";
import { explain, lang, Refusal, say } from "./words.js";
import { toYaml } from "./yaml-writing.js";

/**
 * @typedef {{ text: string, sound: boolean, line: number, cost: string }} Understood
 * @typedef {Problem & { line: number, fixes: string[] }} TextProblem
 * @typedef {{ lines: string[], understood: Understood[], problems: TextProblem[], faulty: boolean, draft: Draft }} TextReading
 */

const TONES = /** @type {const} */ ({ faulty: "error", doubtful: "warning", sound: "good", nothing: "info" });
const PAUSE_MS = 400;
// As kernel/source.py, which words the refusal.
const LARGEST_FILE = 512 * 1024;

/**
 * Reads the text that the form does not hold yet. If it has no errors, it becomes the draft.
 * @param {Work} work @param {string} source @returns {Promise<TextReading>}
 */
async function read(work, source) {
  const reading = await askAbout(work, "text.read", { source });
  if (!reading.faulty && work.unread === source) take(work, reading);
  return reading;
}

/** @param {Work} work @param {TextReading} reading */
function take(work, reading) {
  work.draft = structuredClone(reading.draft);
  work.unread = undefined;
  work.save();
}

/** @param {TextReading} reading */
function verdictOn({ faulty, problems, understood }) {
  if (problems.length) return faulty ? "faulty" : "doubtful";
  return understood.length ? "sound" : "nothing";
}

/** @param {File} file @returns {Promise<string>} */
async function textOf(file) {
  const bytes = new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer());
  const content = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  if (content.replaceAll("\0", "").search(SECRET_KEY) >= 0) throw new Refusal("key_file_as_orders");
  return callEngine("player.browser.text.decoded", { content });
}

/** @param {TextReading} reading @param {(line: number, text: string) => void} replace */
function lineByLine({ lines, understood, problems }, replace) {
  /** @param {Understood} item */
  const meaning = ({ text, sound, cost }) =>
    h("p", { class: `desk-meaning ${sound ? "is-good" : "is-error"}` }, text, cost && h("small", {}, cost));

  /** @param {TextProblem} problem */
  const trouble = ({ message, warning, line, fixes }) => [
    problemLine({ message, warning }),
    fixes.map((fix) =>
      button(
        say(fix.startsWith("//") ? "text.as_note" : "text.fix", { fix: fix.trim() }),
        () => replace(line, fix),
        { class: "desk-fix" },
      ),
    ),
  ];

  /** @param {number} line */
  const about = (line) => [
    understood.filter((item) => item.line === line).map(meaning),
    problems.filter((problem) => problem.line === line).map(trouble),
  ];

  /** A line that is written as it would be said back is shown once. @param {number} line */
  function typed(line) {
    const text = lines[line - 1]?.trim();
    const isEchoed = understood.some((item) => item.line === line && item.text === text);
    return line > 0 && !isEchoed && h("code", { "data-line": line }, text);
  }

  const numbers = new Set([...understood, ...problems].map(({ line }) => line));
  const items = [...numbers]
    .sort((one, other) => (one || Infinity) - (other || Infinity))
    .map((line) => h("li", {}, typed(line), about(line)));
  return h("ul", { class: "desk-list desk-lines" }, items);
}

/** @param {Editor} editor @param {Work} work @param {() => void} toForm */
export function textView(editor, work, toForm) {
  const [verdict, outcome, details] = [outlet(), outlet(), h("div")];
  const typing = { autocapitalize: "none", autocorrect: "off", spellcheck: "false" };
  const start = work.unread ?? toYaml({ orders: [], ...orderFile(work) });
  const box = h("textarea", { id: "yaml", class: "desk-code", rows: 8, oninput, ...typing }, start);
  let pause = 0;

  function oninput() {
    work.unread = box.value;
    editor.changed();
    details.setAttribute("aria-busy", "true");
    clearTimeout(pause);
    pause = setTimeout(show, PAUSE_MS);
  }

  /** @param {string} text */
  function write(text) {
    box.value = text;
    oninput();
  }

  function discard() {
    work.unread = undefined;
    toForm();
  }

  /** @param {TextReading} reading */
  function choices(reading) {
    function keep() {
      take(work, reading);
      toForm();
    }
    const anySound = reading.understood.some(({ sound }) => sound);
    return h(
      "div",
      { class: "desk-actions" },
      anySound && button(say("text.keep_good"), keep, { id: "keep-good" }),
      button(say("text.discard"), discard),
    );
  }

  async function show() {
    const source = box.value;
    try {
      const reading = await read(work, source);
      if (source !== box.value) return;
      /** @param {number} line @param {string} fix */
      const replace = (line, fix) =>
        source === box.value &&
        write(reading.lines.map((old, at) => (at === line - 1 ? fix : old)).join("\n"));
      const key = verdictOn(reading);
      fill(verdict, note(TONES[key], say(`text.${key}`)));
      fill(details, lineByLine(reading, replace), work.unread !== undefined && choices(reading));
      editor.changed();
    } catch (error) {
      fill(verdict, engineStatus.state !== "failed" && note("error", explain(error)));
      fill(details, work.unread !== undefined && h("p", {}, button(say("text.discard"), discard)));
    }
    details.removeAttribute("aria-busy");
  }

  /** @type {HTMLInputElement} */
  const file = h("input", {
    id: "orders-file",
    type: "file",
    onchange: () =>
      attempt(outcome, async () => {
        const [chosen] = file.files ?? [];
        file.value = "";
        if (chosen) write(await textOf(chosen));
      }),
  });
  function clear() {
    write("");
    box.focus();
  }

  /** Whoever has begun to type keeps what they see. */
  async function begin() {
    const isUntouched = () =>
      work.unread === undefined && box.value === start && document.activeElement !== box;
    if (isUntouched()) {
      const words = await askAbout(work, "text.reworded", { source: start }).catch(() => start);
      if (isUntouched()) box.value = words;
    }
    show();
  }

  begin();
  whenRetried(box, begin);
  const syntax = h("a", { href: `../${lang}/orders.html`, target: "_blank" }, say("text.syntax"));
  return [
    labelled(say("text.label"), box, say("text.help")),
    h("div", { class: "desk-actions is-small" }, button(say("text.clear"), clear), syntax),
    engineProgress(say("text.no_engine")),
    verdict,
    details,
    labelled(say("text.file"), file),
    outcome,
  ];
}

/**
 * For a page that needs the form while it does not hold the text. `settled` runs once it does.
 * @param {Work} work @param {() => void} settled
 */
export function unreadNotice(work, settled) {
  const place = h("div", {}, note("info", say("text.reading")), engineProgress(say("text.no_engine")));

  function discard() {
    work.unread = undefined;
    work.save();
    settled();
  }

  async function settle() {
    const reading = await read(work, work.unread ?? "").catch(() => null);
    if (!place.isConnected) return;
    // The form cannot repeat a warning about the text itself, such as that a `#` cut it short.
    const warnings = reading?.problems.filter(({ line }) => line) ?? [];
    if (work.unread === undefined && warnings.length) {
      const seen = button(say("form.next"), settled, { id: "warnings-seen" });
      return fill(place, note("warning", say("text.doubtful"), warnings.map(problemLine)), h("p", {}, seen));
    }
    if (work.unread === undefined) return settled();
    const why =
      engineStatus.state === "failed"
        ? engineProgress(say("text.no_engine"))
        : note("error", say("text.unread"));
    fill(place, why, way);
  }

  const way = h("p", {}, button(say("text.discard"), discard));
  place.append(way);
  settle();
  whenRetried(place, settle);
  return place;
}
