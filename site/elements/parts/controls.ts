import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Words } from "../core/words";
import type { Binding } from "../work/form";

interface TextOptions {
  label: string;
  hint?: string | TemplateResult;
  placeholder?: string;
  invalid?: boolean;
  /** `short` suits a number, `main` the input that a tool is about. */
  size?: "short" | "main";
  inputMode?: "numeric";
  /** The id of a `datalist` of suggestions. */
  list?: string;
}

/** A value and its label. */
export type Choice<Value> = readonly [value: Value, label: string];

const UNSEEN_EDGE = /^[\s\p{Cf}]|[\s\p{Cf}]$/u;

const typed = (event: Event) => (event.target as HTMLInputElement).value;

// Browsers send what is typed to spelling, autofill and writing services unless told not to.
export function textInput({ id, value, invalid, set }: Binding<string>, options: TextOptions) {
  return field(
    id,
    options,
    html`<input id=${id} type="text" dir="ltr" translate="no" spellcheck="false" autocomplete="off"
      autocapitalize="off" autocorrect="off" writingsuggestions="false"
      list=${options.list ?? nothing}
      inputmode=${options.inputMode ?? nothing} placeholder=${options.placeholder ?? nothing}
      aria-invalid=${invalid || options.invalid ? "true" : nothing}
      aria-describedby=${options.hint ? `${id}-hint` : nothing}
      .value=${value} @input=${(event: Event) => set(typed(event))}>`,
  );
}

/** A box for a secret, a salt or a name, which is used as typed. So a stray space is pointed out. */
export function exactInput(words: Words, text: Binding<string>, options: TextOptions) {
  const hint = UNSEEN_EDGE.test(text.value)
    ? html`<strong>${words.say("input.space")}</strong> ${options.hint}`
    : options.hint;
  return textInput(text, { ...options, hint });
}

export function textArea(
  { id, value, invalid, set }: Binding<string>,
  options: TextOptions & { rows?: number; direction?: "ltr" | "auto" },
) {
  return field(
    id,
    options,
    html`<textarea id=${id} rows=${options.rows ?? 5} dir=${options.direction ?? "ltr"}
      translate="no" spellcheck="false" autocomplete="off" autocapitalize="off" autocorrect="off"
      writingsuggestions="false" placeholder=${options.placeholder ?? nothing}
      aria-invalid=${invalid || options.invalid ? "true" : nothing}
      aria-describedby=${options.hint ? `${id}-hint` : nothing}
      .value=${value} @input=${(event: Event) => set(typed(event))}></textarea>`,
  );
}

export function select<Value extends string>(
  { id, value, invalid, set }: Binding<Value>,
  label: string,
  choices: readonly Choice<Value>[],
) {
  const options = choices.map(
    ([choice, text]) =>
      html`<option value=${choice} .selected=${live(choice === value)}>${text}</option>`,
  );
  return field(
    id,
    { label },
    html`<select id=${id} aria-invalid=${invalid ? "true" : nothing}
      @change=${(event: Event) => set(typed(event) as Value)}>${options}</select>`,
  );
}

/** A few choices side by side: radio buttons, drawn as one control. */
export function segments<Value extends string>(
  { id, value, set }: Binding<Value>,
  label: string,
  choices: readonly Choice<Value>[],
) {
  const buttons = choices.map(
    ([choice, text]) => html`
      <label>
        <input type="radio" name=${id} .checked=${live(choice === value)}
          @change=${() => set(choice)}>${text}
      </label>`,
  );
  return html`
    <fieldset>
      <legend>${label}</legend>
      <div class="segments">${buttons}</div>
    </fieldset>`;
}

export function checkbox({ value, set }: Binding<boolean>, label: string) {
  return html`
    <label class="check">
      <input type="checkbox" .checked=${live(value)} @change=${() => set(!value)}>${label}
    </label>`;
}

function field(id: string, { label, hint, size }: TextOptions, control: unknown) {
  return html`
    <div class="field ${size ?? ""}">
      <label for=${id}>${label}</label>
      ${control} ${hint ? html`<p class="hint" id="${id}-hint">${hint}</p>` : nothing}
    </div>`;
}
