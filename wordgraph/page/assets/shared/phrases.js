// What the page says, from the table in wordgraph/phrases/ and by its rules.

import { embedded } from "./dom.js";

/** @type {Record<string, string>} */
const table = embedded("phrases");
const numbers = new Intl.NumberFormat(document.documentElement.lang);

/**
 * A phrase with its values filled in. The value `count` chooses singular or plural.
 * @param {string} key
 * @param {Record<string, string | number | bigint>} values
 */
export function say(key, values = {}) {
  const [singular, plural = singular] = table[key].split("|");
  const form = Number(values.count) === 1 ? singular : plural;
  return form.replace(/\{(\w+)\}/g, (_, name) => written(values[name]));
}

/**
 * A number with the language's separators. Text stays as it is.
 * @param {string | number | bigint} value
 */
export const written = (value) => (typeof value === "string" ? value : numbers.format(value));
