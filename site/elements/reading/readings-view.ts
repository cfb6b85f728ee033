import type { Problem, Reading, ReadOptions } from "idloupe";
import { html, nothing } from "lit";
import { formName } from "../core/catalog";
import { attempt, type Outcome } from "../core/outcome";
import type { Tool } from "../core/tool";
import type { Words } from "../core/words";
import { textInput } from "../parts/controls";
import {
  errorNotice,
  loadingNotice,
  pointAt,
  problemNotice,
  warningNotice,
} from "../parts/notices";
import { blamedOption } from "../work/blame";
import type { Binding, FormPart } from "../work/form";
import {
  answerAmong,
  betterSpelling,
  betterSpellingText,
  isBareNumber,
  isConfident,
  verdict,
} from "./confidence";
import { titleOf } from "./describe";
import { type Inspection, inspection, publish } from "./inspection";
import { readingChoice } from "./reading-choice";
import { secretNotice } from "./secret";

export interface PasteValues {
  text: string;
  /** The `keyOf` the reading that the user chose, if any. */
  reading: string;
}

export const NO_PASTE: PasteValues = { text: "", reading: "" };

export const PASTE_FIELDS = {
  text: { input: "id" },
  reading: { aboutInput: true, cosmetic: true },
} as const;

/** The readings of any paste: all of them at a glance and one in full, or else what came closest. */
export class ReadingsView {
  #outcome?: Outcome<Inspection>;

  constructor(private readonly tool: Tool) {}

  get problem(): Problem | undefined {
    return this.#outcome?.problem;
  }

  /** `options` is a function, so that an error in working them out is shown like any other. */
  read(text: string, options: () => ReadOptions = () => ({})): void {
    this.#outcome = text.trim() === "" ? undefined : attempt(() => inspection(text, options()));
    if (this.#outcome?.value) publish(this.tool, this.#outcome.value);
  }

  input(text: Binding<string>) {
    const { words } = this.tool;
    return textInput(text, {
      label: words.say("inspect.label"),
      hint: words.say("inspect.hint"),
      size: "main",
      invalid: this.#outcome?.value?.readings.length === 0,
    });
  }

  render(form: FormPart<PasteValues>, body: (reading: Reading, inspection: Inspection) => unknown) {
    const { words, ready } = this.tool;
    const { text, reading: key } = form.values;
    const outcome = this.#outcome;
    if (!outcome) return !ready && text ? loadingNotice(words) : nothing;
    if (outcome.problem) {
      const input = blamedOption(outcome.problem) === "input" ? text : undefined;
      return problemNotice(words, outcome.problem, input, form.blamedLabel);
    }

    const { readings, secret } = outcome.value;
    const [first] = readings;
    if (!first) return nearestNotice(words, outcome.value);
    const chosen = readings.find((reading) => keyOf(reading) === key) ?? answerAmong(readings);
    const choose = (reading: Reading) => form.set({ reading: keyOf(reading) });
    const better = betterSpelling(first, readings);
    const hasChoice = readings.length > 1 || !answerAmong(readings);
    return html`
      ${secretNotice(words, secret)}
      ${readings.some(isConfident) ? nothing : warningNotice(words.say("reading.nothingLikely"))}
      ${better && html`<p class="notice">${betterSpellingText(words, better)}</p>`}
      ${isBareNumber(readings) ? bareNumberNotice(this.tool) : nothing}
      ${hasChoice ? readingChoice(words, readings, chosen, choose) : nothing}
      ${chosen && card(words, chosen, body(chosen, outcome.value))}`;
  }
}

/** Tells a text's readings apart, as in `snowflake.discord`. Links carry it, so it never changes. */
function keyOf({ format, dialect, from }: Reading): string {
  return [format, dialect, from].filter(Boolean).join(".");
}

function bareNumberNotice(tool: Tool) {
  const { words } = tool;
  return html`
    <p class="notice">
      ${words.say("reading.bareNumber")}
      <a href=${tool.linkTo("layout", { tab: "discover" })} target=${tool.linkTarget} rel="noreferrer"
        >${words.say("reading.ownLayout")}</a>
    </p>`;
}

function card(words: Words, reading: Reading, body: unknown) {
  return html`
    <section class="panel stack reading">
      <div>
        <h2>${titleOf(words, reading)}</h2>
        ${verdict(words, reading)}
      </div>
      ${body}
    </section>`;
}

function nearestNotice(words: Words, { text, nearest }: Inspection) {
  const objections = nearest.map(
    ({ format, problem }) => html`
      <div>
        <dt>${formName(words, format)}</dt>
        <dd><p>${words.problem(problem)}</p>${pointAt(text, problem.offset)}</dd>
      </div>`,
  );
  const [first] = nearest;
  if (!first) return errorNotice(words.say("reading.none"));
  if (first.problem.reason === "short_link") return errorNotice(words.problem(first.problem));
  return errorNotice(html`
    <p>${words.say("reading.none")} ${words.say("reading.nearest")}</p>
    <dl class="nearest">${objections}</dl>`);
}
