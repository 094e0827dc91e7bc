// Markdown as the site shows it (words/markdown.py, pages/prose.py), built from tokens and never from HTML.

import { h } from "./dom.js";
import { MarkdownIt } from "./vendor/markdown-it.js";

const parser = new MarkdownIt({ html: false, maxNesting: 20 }).disable("table");
const TAGS = /** @type {const} */ (["p", "strong", "em", "s", "ul", "ol", "li", "blockquote"]);

/** @param {import("./vendor/markdown-it.js").Token} token */
function opened(token) {
  const href = String(token.attrGet("href") ?? "");
  // In another tab, since leaving this one would sign the player out.
  if (/^(https?|mailto):/i.test(href)) return h("a", { href, target: "_blank", rel: "noreferrer ugc" });
  if (token.type === "heading_open") return h("p", { class: "desk-heading" });
  const tag = TAGS.find((known) => known === token.tag && !token.hidden);
  return h(tag ?? "span", { start: token.attrGet("start") ?? undefined });
}

/** @param {import("./vendor/markdown-it.js").Token[]} tokens */
function drawTokens(tokens) {
  const whole = document.createDocumentFragment();
  /** @type {ParentNode[]} */
  const open = [whole];
  for (const token of tokens) {
    const parent = open[open.length - 1];
    if (token.nesting < 0) open.pop();
    else if (token.nesting > 0) open.push(parent.appendChild(opened(token)));
    else if (token.children) parent.append(drawTokens(token.children));
    else if (token.tag === "br" || token.tag === "hr") parent.append(h(token.tag));
    else parent.append(token.block ? h("p", { class: "desk-prose" }, token.content) : token.content);
  }
  return whole;
}

/** @param {string} source */
export function drawMarkdown(source) {
  return drawTokens(parser.parse(source, {}));
}
