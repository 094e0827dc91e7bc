// YAML as a tree of strings with line numbers, so that the menu, not YAML, decides what `no` or `010` is.

import { isAlias, isMap, isSeq, LineCounter, parseDocument } from "./vendor/libraries.js";
import { say } from "./words.js";

/** @typedef {{value: string | Tree[] | Map<string, Tree> | null, line: number}} Tree */

const NOTHING = ["", "~", "null", "Null", "NULL"];

/** @param {string} text @returns {{tree: Tree, problems: Problem[]}} */
export function parseTree(text) {
  const lineCounter = new LineCounter();
  const unfenced = text.trimStart().startsWith("```") ? text.replace(/^```\w* *$/gm, "") : text;
  // Phones indent with tabs and with no-break spaces.
  const source = unfenced.replace(/^[ \t\u00a0]+/gm, (indent) =>
    indent.replaceAll("\t", "  ").replaceAll("\u00a0", " "),
  );
  const parsed = parseDocument(source, { schema: "failsafe", lineCounter });
  /** @param {number} offset */
  const lineAt = (offset) => lineCounter.linePos(offset).line;
  /** @type {Problem[]} */
  const problems = parsed.errors.slice(0, 1).map(({ code, pos }) => ({
    message: say(code === "DUPLICATE_KEY" ? "problem.key_twice" : "problem.yaml"),
    line: lineAt(pos[0]),
  }));

  /** @param {Value} node @param {number} [given] A mapping's value has the line of its key. @returns {Tree} */
  function convert(node, given) {
    const line = given ?? lineAt(node?.range?.[0] ?? 0);
    if (isSeq(node)) return { value: node.items.map((item) => convert(item)), line };
    if (isMap(node)) {
      const keys = node.items.map((pair) => convert(pair.key));
      const members = node.items.map((pair, index) => convert(pair.value, keys[index].line));
      return { value: new Map(keys.map((key, index) => [String(key.value), members[index]])), line };
    }
    if (isAlias(node)) {
      problems.push({ message: say("problem.alias"), line });
      return { value: null, line };
    }
    const empty = !node || (node.type === "PLAIN" && NOTHING.includes(node.source));
    return { value: empty ? null : String(node.value), line };
  }

  return { tree: convert(problems.length ? null : parsed.contents), problems };
}

/** A list's items; anything else is a list of one. @param {Tree} tree */
export function itemsOf(tree) {
  return Array.isArray(tree.value) ? tree.value : [tree];
}
