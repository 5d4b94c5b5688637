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

/** @type {WeakMap<Element, Node>} */
const built = new WeakMap();

/** @param {HTMLButtonElement} button */
const identityOf = ({ name, value, dataset }) => JSON.stringify([name, value, { ...dataset }]);

/**
 * Replaces an element's children if they differ from those that it was last given, so that a screen
 * reader hears nothing twice. A button that is made again keeps the focus, unless it is a choice.
 * @param {string | HTMLElement} target an element, or its id
 * @param {Child[]} children
 * @returns {boolean} whether anything changed
 */
export function fill(target, ...children) {
  const element = typeof target === "string" ? byId(target) : target;
  const fresh = make("div", "", ...children);
  if (fresh.isEqualNode(built.get(element) ?? null)) return false;
  built.set(element, fresh.cloneNode(true));
  const focused = [...element.querySelectorAll("button")].find((button) => button === document.activeElement && button.name !== "choice");
  element.replaceChildren(...fresh.childNodes);
  if (focused) [...element.querySelectorAll("button")].find((button) => identityOf(button) === identityOf(focused))?.focus();
  return true;
}

/**
 * Opens a dialog. It must not hand the focus back to the command line, which would then have no caret and take no keys.
 * @param {HTMLDialogElement} dialog
 */
export function open(dialog) {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  dialog.showModal();
}

/**
 * Has a click on any button of a name do something. A dialog that holds the button closes first.
 * @param {string} name
 * @param {(button: HTMLButtonElement) => unknown} act
 */
export function onButton(name, act) {
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (button?.name !== name) return;
    button.closest("dialog")?.close();
    act(button);
  });
}
