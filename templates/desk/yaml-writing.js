// Writes YAML for the host and for people.

import { DEFAULT_SCALAR_STYLE_RULES, dump, SCALAR_STYLE } from "./vendor/yaml-dump.js";

/**
 * The host undoes curled quotes and tabs in what people type, so text that has its own is quoted.
 * @type {import("./vendor/yaml-dump.js").ScalarStyleRule}
 */
function keepQuotes(layout) {
  const { value } = layout.node;
  if ((value.includes("\n") ? /\t/ : /[\t“„«‘‚]/).test(value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}

/**
 * Quotes whatever an older YAML reader would take for a flag or a number, and never writes an alias.
 * @param {unknown} value
 */
export function toYaml(value) {
  return dump(value, {
    lineWidth: -1,
    noRefs: true,
    skipInvalid: true,
    quoteStyle: "double",
    scalarStyleRules: [...Object.values(DEFAULT_SCALAR_STYLE_RULES), keepQuotes],
  });
}
