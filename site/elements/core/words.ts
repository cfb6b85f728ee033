import type { Details, Note, Problem } from "idloupe";
import { html, type TemplateResult } from "lit";
import { join } from "lit/directives/join.js";
import type { Language } from "../host";
import { inAgreement } from "./agreement";
import { type MessageKey, messages } from "./messages";
import { detailTexts } from "./module-words";

type Stem<Key> = Key extends `${infer Name}.one` ? Name : never;
/** A message with a `.one` and an `.other` form, chosen by the figure `count`. */
type PluralKey = Stem<MessageKey>;
type NameKind =
  | "problem"
  | "note"
  | "option"
  | "term"
  | "form"
  | "dialect"
  | "part"
  | "role"
  | "variant"
  | "version";
type Figures<Value> = Record<string, Value | number>;

const PLACEHOLDER = /\{(\w+)\}/;
const SECONDS_IN = { year: 31_556_952, month: 2_629_746, day: 86_400, hour: 3600, minute: 60 };

/** The language for a tag such as `he-IL`. English stands in for those with no translation. */
export function languageOf(tag: string | null | undefined): Language {
  const primary = tag?.toLowerCase().split("-")[0] ?? "";
  return Object.hasOwn(messages, primary) ? (primary as Language) : "en";
}

/** Messages, numbers and dates in one language. */
export class Words {
  readonly direction: "ltr" | "rtl";
  readonly #numbers: Intl.NumberFormat;

  constructor(readonly language: Language) {
    this.direction = language === "he" ? "rtl" : "ltr";
    this.#numbers = new Intl.NumberFormat(language);
  }

  /** A message as plain text, for labels and attributes. */
  say(key: MessageKey | PluralKey, figures: Figures<string> = {}): string {
    return fill(this.#template(key, figures.count), (name) => this.#figure(figures[name])).join("");
  }

  /** A message whose figures may be markup. Each is isolated, so an ID keeps its order in Hebrew. */
  show(key: MessageKey | PluralKey, figures: Figures<string | TemplateResult>): unknown[] {
    const template = this.#template(key, figures.count);
    return fill(template, (name) => html`<bdi>${this.#figure(figures[name])}</bdi>`);
  }

  /** The label for one of the module's names. A name with none is kept. */
  name(kind: NameKind, name: string, otherwise = name): string {
    const labels: Record<string, string> = messages[this.language].controls;
    return labels[`${kind}.${name}`] ?? otherwise;
  }

  /** The module's error in the page's words, which name controls where the module names options. */
  problem({ reason, details }: Problem): unknown {
    const template = this.name("problem", reason, "") || messages[this.language].errors[reason];
    if (!template) return this.show("problem.unexpected", { reason });
    return this.#withDetails(template, reason, details);
  }

  note({ code, message, details }: Note): unknown {
    const template = this.name("note", code, "") || messages[this.language].notes[code];
    return template ? this.#withDetails(template, code, details) : message;
  }

  number(value: number, options?: Intl.NumberFormatOptions): string {
    return options ? value.toLocaleString(this.language, options) : this.#numbers.format(value);
  }

  localTime(unixMs: number): string {
    return new Date(unixMs).toLocaleString(this.language, { dateStyle: "long", timeStyle: "long" });
  }

  /** As in "3 days ago". */
  relativeTime(unixMs: number): string {
    const seconds = (unixMs - Date.now()) / 1000;
    const units = Object.entries(SECONDS_IN) as [Intl.RelativeTimeFormatUnit, number][];
    const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
    // "Last year" would misname a time 23 months ago, so only seconds get a word ("now").
    const numeric = unit === "second" ? "auto" : "always";
    const format = new Intl.RelativeTimeFormat(this.language, { numeric });
    return format.format(Math.trunc(seconds / size), unit);
  }

  #withDetails(template: string, key: string, details: Details): unknown[] {
    const fitted = this.language === "en" ? inAgreement(template, details) : template;
    return fill(fitted, (detail) => join(detailTexts(this, key, detail, details), ", "));
  }

  #template(key: MessageKey | PluralKey, count: unknown): string {
    const { controls } = messages[this.language];
    if (key in controls) return controls[key as MessageKey];
    const isOne = new Intl.PluralRules(this.language).select(Number(count)) === "one";
    return controls[`${key as PluralKey}.${isOne ? "one" : "other"}`];
  }

  #figure<Value>(value: Value | number): Value | string {
    return typeof value === "number" ? this.number(value) : value;
  }
}

function fill<Part>(template: string, figure: (name: string) => Part): (string | Part)[] {
  // Splitting on a capturing group puts the names at the odd positions.
  return template.split(PLACEHOLDER).map((piece, index) => (index % 2 ? figure(piece) : piece));
}
