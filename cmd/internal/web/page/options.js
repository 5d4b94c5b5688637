// The form that starts a run with a campaign's options.

/** @import {Option} from "../types.js" */
import { send } from "./connection.js";
import { byId, fill, make, prose } from "./dom.js";
import { keepReady, say } from "./words.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("options"));
const form = /** @type {HTMLFormElement} */ (byId("options-form"));
let shown = "";

/**
 * What a field shows while it is empty.
 * @param {Option} option
 */
const blankOf = ({ values, min = 0, max = 0, default: usual = "" }) => (values ? say("form_usual", usual) : min || max ? say("form_range", min, max, usual) : usual);
keepReady(({ options }) => options?.map(blankOf));

/** @param {Option} option */
function fieldOf(option) {
  const { id: name, values, min = 0, max = 0 } = option;
  const placeholder = blankOf(option);
  if (values) return make("select", { name }, make("option", { value: "" }, placeholder), ...values.map((value) => make("option", { value }, value)));
  if (!min && !max) return make("input", { name, placeholder, maxLength: 1000 });
  return make("input", { name, type: "number", min: String(min), max: String(max), placeholder });
}

/**
 * Opens the form, as it was last filled in.
 * @param {Option[]} options
 */
export function offerOptions(options) {
  if (shown !== JSON.stringify(options)) {
    fill("fields", ...options.map((option) => make("label", "", make("span", "", option.name), fieldOf(option), make("small", "", ...prose(option.text ?? "")))));
  }
  shown = JSON.stringify(options);
  fill("options-refusal");
  dialog.showModal();
}

// A field that is left empty is left to the campaign, as if --set had not named it.
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const given = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]).filter(([, value]) => value);
  const state = await send({ options: Object.fromEntries(given) });
  if (state && !state.turn.ok) return fill("options-refusal", ...prose(state.turn.text.join(" ")));
  dialog.close();
  byId(state?.turn.typing ? "line" : "main").focus();
});
byId("options-cancel").addEventListener("click", () => dialog.close());
