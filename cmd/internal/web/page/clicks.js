// Clicks on the buttons that play a choice or a command.

import { answer, send } from "./connection.js";
import { restoreFocus } from "./input.js";

/** How long a question must have been on show before a pointer that has not moved can answer it. */
const readingMilliseconds = 700;
let last = { x: NaN, y: NaN, move: "", choice: false };
let askedAt = 0;

/** Says that another question has just come up. */
export const noteQuestion = () => (askedAt = performance.now());

/**
 * Whether a click was meant for what was under the pointer a moment ago.
 * @param {MouseEvent} event
 * @param {typeof last} click
 */
function isStray({ detail }, click) {
  if (detail === 0 || !(Math.hypot(click.x - last.x, click.y - last.y) < 8)) return false;
  if (!click.choice) return detail > 1 && click.move !== last.move;
  return detail > 1 || (!last.choice && performance.now() - askedAt < readingMilliseconds);
}

document.addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  const move = (button?.name === "choice" || button?.name === "command") && { [button.name]: button.value, ...button.dataset };
  const click = { x: event.clientX, y: event.clientY, move: JSON.stringify(move), choice: button?.name === "choice" };
  if (!move || !isStray(event, click)) {
    last = click;
    if (move) (button.closest(".pad") ? send : answer)(move);
  }
  if (move) button.closest("dialog")?.close();
  if (button && event.detail > 0) restoreFocus();
});
