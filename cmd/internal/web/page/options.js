// The form that starts a run with a campaign's options.

/** @import {Option} from "../types.js" */
import { send } from "./connection.js";
import { byId, fill, make, open, prose } from "./dom.js";
import { keepReady, say } from "./words.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("options"));
const form = /** @type {HTMLFormElement} */ (byId("options-form"));

/**
 * What a field shows while it is empty.
 * @param {Option} option
 */
function blankOf({ values, names = [], min = 0, max = 0, default: usual = "", disabled }) {
  if (disabled) return say("form_locked");
  if (values) return say("form_usual", names[values.indexOf(usual)] ?? usual);
  return min || max ? say("form_range", min, max, usual) : usual;
}
keepReady(({ options }) => options?.map(blankOf));

/** @param {Option} option */
function fieldOf(option) {
  const { id: name, values, names = [], min = 0, max = 0 } = option;
  const placeholder = blankOf(option);
  if (option.disabled) return make("input", { name, placeholder, disabled: true });
  if (values) return make("select", { name }, make("option", { value: "" }, placeholder), ...values.map((value, index) => make("option", { value }, names[index])));
  if (!min && !max) return make("input", { name, placeholder, maxLength: 1000 });
  return make("input", { name, type: "number", min: String(min), max: String(max), placeholder });
}

/**
 * Opens the form, as it was last filled in.
 * @param {Option[]} options
 */
export function offerOptions(options) {
  fill("fields", ...options.map((option) =>
    make("label", "", make("span", "", option.name), fieldOf(option), make("small", "", ...prose(option.disabled ?? option.text ?? "")))));
  fill("options-refusal");
  open(dialog);
}

// A field that is left empty is left to the campaign, as if --set had not named it.
async function begin() {
  if (!form.reportValidity()) return;
  const given = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]).filter(([, value]) => value);
  const state = await send({ options: Object.fromEntries(given) });
  if (state && !state.turn.ok) return fill("options-refusal", ...prose(state.turn.text.join(" ")));
  dialog.close();
}

byId("options-begin").addEventListener("click", begin);
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  begin();
});
