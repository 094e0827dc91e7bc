// Reads YAML that the product wrote. What people type is read by the engine alone.

import { FAILSAFE_SCHEMA, load } from "./vendor/yaml.js";

/** Every scalar comes as a string. Throws if the text is not YAML. @param {string} text @returns {Value} */
export function fromYaml(text) {
  return load(text, { schema: FAILSAFE_SCHEMA });
}
