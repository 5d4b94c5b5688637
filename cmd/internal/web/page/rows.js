// Tables and drawings. They shrink to fit their panel, and past that they wrap, so nothing is cut off.

import { make } from "./dom.js";

/** The width of a character in the smallest size that look.css allows, and the margins round a panel. */
const [smallestCharacter, margins] = [6.7, 40];

/**
 * Where the columns of a table start: after two or more spaces in every row.
 * @param {string[]} rows
 * @param {number} width
 */
function columnsOf(rows, width) {
  const blank = (/** @type {number} */ at) => rows.every((row) => (row[at] ?? " ") === " ");
  const starts = [...Array(width).keys()].filter((at) => !blank(at) && blank(at - 1) && blank(at - 2));
  return starts.map((start, index) => [start, starts[index + 1]]);
}

/**
 * @param {string[]} rows
 * @param {boolean} [mayBeTable] lets a table that is too wide for the window wrap inside its cells
 */
export function rowsOf(rows, mayBeTable) {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 1);
  const columns = mayBeTable && rows.length > 1 && width * smallestCharacter > innerWidth - margins ? columnsOf(rows, width) : [];
  if (columns.length > 1) return make("table", "rows", ...rows.map((row) => make("tr", "", ...columns.map(([start, next]) => make("td", "", row.slice(start, next).trim())))));
  const element = make("pre", "rows", ...rows.map((row) => make("span", "", row + "\n")));
  element.style.setProperty("--columns", String(width));
  return element;
}
