// Building the page. Text only ever becomes text nodes, never markup.

/** @typedef {Node | string | false | 0 | undefined} Child */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]> | string} properties or a class
 * @param {Child[]} children
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === "string" ? { className: properties } : properties);
  element.append(...present(children));
  return element;
}

/**
 * Sets what stands between backticks as a command.
 * @param {string} text
 */
export const prose = (text) => text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? make("code", "", part) : part));

/**
 * Replaces an element's children if they differ, so that a screen reader hears
 * nothing twice. A button that is made again keeps the focus.
 * @param {string | HTMLElement} target an element, or its id
 * @param {Child[]} children
 */
export function fill(target, ...children) {
  const element = typeof target === "string" ? byId(target) : target;
  const fresh = make("div", "", ...children).childNodes;
  const old = element.childNodes;
  if (fresh.length === old.length && [...fresh].every((node, index) => node.isEqualNode(old[index]))) return;
  const focused = element.querySelector("button:focus")?.getAttribute("value");
  element.replaceChildren(...fresh);
  if (focused) [...element.querySelectorAll("button")].find((button) => button.value === focused)?.focus();
}
