import { catalog } from "idloupe";
import { html, nothing, unsafeCSS } from "lit";
import { Tool } from "../core/tool";
import { segments, select, textArea, textInput } from "../parts/controls";
import { download } from "../parts/download";
import { filePicker } from "../parts/file-picker";
import { errorNotice, problemNotice, warningNotice } from "../parts/notices";
import { optionsFold } from "../parts/options-fold";
import { publicIdControls } from "../parts/public-id";
import { Form } from "../work/form";
import styles from "./base62.css";
import type { Conversion } from "./conversion";
import { Converter, takesFile, type Values } from "./converter";
import { publicIdPanel } from "./public-id-view";
import {
  CHOICES,
  codecOf,
  DEFAULT_SETTINGS,
  hasFixedSize,
  isInteger,
  isOrder,
  isPublicId,
  SETTING_FIELDS,
  type Settings,
} from "./settings";
import { Swapper } from "./swapper";

/** A box with more than this is slow to lay out, and nobody reads that far. */
const MOST_SHOWN = 20_000;

/** Encodes and decodes text, hex, files and integers in Base62 and its relatives. */
export class Base62Tool extends Tool {
  static override styles = [Tool.styles, unsafeCSS(styles)];

  readonly #converter = new Converter(this);
  readonly #form = new Form<Values>(this, {
    name: "base62",
    defaults: { text: "", file: undefined, ...DEFAULT_SETTINGS },
    fields: {
      text: { input: "text", shown: (values) => !takesFile(values) },
      file: { isSource: true, shown: takesFile },
      ...SETTING_FIELDS,
    },
    compute: (values) => this.#converter.convert(values),
    problem: () => this.#converter.outcome?.problem,
    decoded: () => this.#decoded,
  });
  readonly #swapper = new Swapper(this, this.#form, this.#converter);

  protected override renderTool() {
    return html`
      <section class="panel stack">
        ${this.#renderSettings()}
        <div class="sides">
          ${this.#renderInput()}
          <button class="swap" @click=${() => this.#swapper.press()}>
            <span aria-hidden="true">⇄</span> ${this.words.say("base62.swap")}
          </button>
          ${this.#renderOutput()}
        </div>
        ${this.#renderNotices()} ${this.#renderActions()} ${this.#renderPublicIdControls()}
      </section>
      ${this.#renderPublicId()} ${this.#renderAlternatives()}`;
  }

  #renderSettings() {
    const { words } = this;
    const form = this.#form;
    const { direction, alphabet } = form.values;
    const directions = CHOICES.direction.map(
      (name) => [name, words.say(`base62.${name}`)] as const,
    );
    const kinds = CHOICES.kind.map((name) => [name, words.say(`base62.${name}`)] as const);
    const zeros = CHOICES.zeros.map((name) => [name, words.say(`base62.${name}`)] as const);
    const alphabets = CHOICES.alphabet.map((name) => [name, this.#alphabetLabel(name)] as const);
    const size = textInput(form.bind("size"), {
      label: words.say(direction === "encode" ? "base62.width" : "base62.length"),
      size: "short",
      inputMode: "numeric",
      invalid: this.#converter.obstacle === "badSize",
    });
    const digits = textInput(form.bind("digits"), {
      label: words.say("base62.digits"),
      hint: words.say("base62.digitsHint"),
    });
    return html`
      <div class="row fields">
        ${segments(form.bind("direction"), words.say("base62.direction"), directions)}
        ${segments(form.bind("kind"), words.say("base62.kind"), kinds)}
        ${select(form.bind("alphabet"), words.say("base62.alphabet"), alphabets)}
        ${form.isShown("zeros") ? select(form.bind("zeros"), words.say("base62.zeros"), zeros) : nothing}
        ${form.isShown("zeros") && hasFixedSize(form.values) ? size : nothing}
      </div>
      ${alphabet === "own" ? digits : nothing}`;
  }

  #renderPublicIdControls() {
    const { words } = this;
    const form = this.#form;
    if (!isInteger(form.values)) return nothing;
    const { encoding, options } = codecOf(form.inUse);
    const width = form.bind("size");
    width.invalid ||= this.#converter.obstacle === "badSize";
    const controls = publicIdControls(this, form, width, { encoding, alphabet: options.alphabet });
    return optionsFold(words, words.say("publicId.title"), isPublicId(form.values), controls);
  }

  #renderPublicId() {
    const { request, outcome } = this.#converter;
    if (!request || !outcome?.value || !isPublicId(this.#form.values)) return nothing;
    return publicIdPanel(this, request, outcome.value.output);
  }

  #alphabetLabel(alphabet: Settings["alphabet"]): string {
    if (isOrder(alphabet)) return `Base62 ${alphabet}`;
    return alphabet === "own" ? this.words.say("base62.own") : this.words.name("form", alphabet);
  }

  #sideLabel(side: Conversion["shownAs"]): string {
    const { alphabet } = this.#form.values;
    if (side !== "encoded") return this.words.say(`base62.${side}`);
    if (alphabet === "own") return this.words.say("base62.encoded");
    return this.words.name("form", isOrder(alphabet) ? "base62" : alphabet);
  }

  #renderInput() {
    const { words } = this;
    const form = this.#form;
    const { direction, kind } = form.values;
    if (takesFile(form.values))
      return filePicker(words, form.bind("file"), words.say("base62.pick"));
    const { obstacle } = this.#converter;
    const side = direction === "encode" ? kind : "encoded";
    return textArea(form.bind("text"), {
      label: words.say("base62.input", { side: this.#sideLabel(side) }),
      direction: side === "text" ? "auto" : "ltr",
      invalid: obstacle === "badInteger" || obstacle === "badHexGroups",
    });
  }

  #renderOutput() {
    const { words } = this;
    const { direction, kind } = this.#form.values;
    const result = this.#converter.outcome?.value;
    const side = result?.shownAs ?? (direction === "encode" ? "encoded" : kind);
    return html`
      <div class="field">
        <label for="output">${words.say("base62.output", { side: this.#sideLabel(side) })}</label>
        <textarea id="output" readonly dir=${side === "text" ? "auto" : "ltr"}
          placeholder=${this.ready ? nothing : words.say("load.loading")}
          .value=${result?.output.slice(0, MOST_SHOWN) ?? ""}></textarea>
      </div>`;
  }

  #renderNotices() {
    const { words } = this;
    const { jobs, obstacle, outcome, cleaned, dropped } = this.#converter;
    const isShortened = (outcome?.value?.output.length ?? 0) > MOST_SHOWN;
    return [
      jobs.render(),
      obstacle &&
        errorNotice(words.say(`base62.${obstacle}`, { limit: catalog().limits.radixBytes })),
      problemNotice(words, outcome?.problem, cleaned, this.#form.blamedLabel),
      dropped.map((what) => warningNotice(words.say(`base62.${what}`))),
      this.#isNotText ? warningNotice(words.say("base62.notText")) : nothing,
      isShortened ? warningNotice(words.say("base62.shortened", { shown: MOST_SHOWN })) : nothing,
    ];
  }

  get #decoded(): string | null | undefined {
    const { direction, kind } = this.#form.values;
    if (direction !== "decode" || kind !== "text") return undefined;
    return this.#converter.isOwed ? null : (this.#converter.outcome?.value?.output ?? "");
  }

  get #isNotText(): boolean {
    return this.#form.values.kind === "text" && this.#converter.outcome?.value?.shownAs === "hex";
  }

  #renderActions() {
    const { words, copier } = this;
    const form = this.#form;
    const result = this.#converter.outcome?.value;
    if (!result) return nothing;
    return html`
      <div class="spread">
        <p class="hint">${this.#sizes(result)}</p>
        <div class="row">
          ${copier.button(words.say("base62.copy"), () => result.output)}
          <button @click=${() => this.#save(result)}>${words.say("file.download")}</button>
          ${takesFile(form.values) ? nothing : copier.link(form)}
        </div>
      </div>`;
  }

  #sizes({ output, shownAs, byteCount }: Conversion): string {
    const { words } = this;
    const encoded = shownAs === "encoded" ? output : this.#converter.cleaned;
    const { prefix, check } = this.#form.inUse;
    if (prefix || check) return words.say("base62.characterCount", { count: encoded.length });
    const digits = words.say("base62.digitCount", { count: encoded.length });
    if (byteCount === undefined) return digits;
    return `${words.say("base62.byteCount", { count: byteCount })} · ${digits}`;
  }

  #save({ output, shownAs, bytes }: Conversion): void {
    const wantsBytes = bytes && (this.#form.values.kind === "file" || this.#isNotText);
    if (wantsBytes) download("decoded.bin", bytes, "application/octet-stream");
    else download(shownAs === "encoded" ? "encoded.txt" : "decoded.txt", output);
  }

  #renderAlternatives() {
    const { words } = this;
    const { alternatives } = this.#converter;
    if (alternatives.length === 0) return nothing;
    const rows = alternatives.map(
      ({ order, conversion: { output, shownAs } }) => html`
        <div>
          <dt><code>${order}</code> · ${this.#sideLabel(shownAs)}</dt>
          <dd>
            <code class="excerpt">${output}</code>
            <button class="quiet" aria-label=${words.say("base62.useOrder", { order })}
              @click=${() => this.#form.set({ alphabet: order })}>${words.say("base62.use")}</button>
          </dd>
        </div>`,
    );
    return html`
      <details class="panel" ?open=${this.#isNotText}>
        <summary><h2>${words.say("base62.alternatives")}</h2></summary>
        <dl class="facts">${rows}</dl>
      </details>`;
  }
}
