import { html, nothing } from "lit";
import type { Tool } from "../../core/tool";
import type { Words } from "../../core/words";
import { select } from "../../parts/controls";
import { filesPicker } from "../../parts/file-picker";
import { linesBox } from "../../parts/lines-box";
import type { Binding, FormPart } from "../../work/form";
import { Workbooks } from "../workbook/workbooks";
import { ENCODINGS, type TextEncoding } from "./encodings";
import {
  fileSource,
  inputsOf,
  isHeld,
  MOST_IN_BOX,
  type SourceValues,
  textSource,
} from "./source-values";

interface Appearance {
  label: string;
  placeholder: string;
  pick: string;
  takesSeveral?: boolean;
  sample(): string;
}

/** Where a log or a table comes from: a box to paste in, or files and their encoding. */
export class Source {
  readonly #workbooks: Workbooks;

  constructor(
    private readonly tool: Tool,
    private readonly form: FormPart<SourceValues>,
  ) {
    this.#workbooks = new Workbooks(tool, {
      id: "source",
      names: () => form.values.fileNames,
      take: (files, fileNames) => {
        this.#take({ ...fileSource(files), fileNames });
        if (this.#workbooks.areAll) form.set({ encoding: "UTF-8" });
      },
    });
  }

  get inputs(): readonly (File | string)[] {
    return inputsOf(this.form.values);
  }

  /** A lone file's name without its endings, for naming a download after it. */
  get stem(): string | undefined {
    const [file, another] = this.form.values.files ?? [];
    return file && !another ? file.name.replace(/(\.[^.]*)??(\.gz)?$/i, "") : undefined;
  }

  takeFiles(files: readonly File[]): void {
    void this.#workbooks.take(files);
  }

  render({ label, placeholder, pick, takesSeveral = false, sample }: Appearance) {
    const { words, ready } = this.tool;
    const { form } = this;
    const offer = html`
      <button class="quiet sample" ?disabled=${!ready} @click=${() => this.#fill(sample())}
        >${words.say("source.sample")}</button>`;
    const box = html`
      <div class="box" @paste=${this.#paste}>
        ${linesBox(form.bind("text"), { label, placeholder, rows: 7 })}
        ${form.values.text ? nothing : offer}
      </div>`;
    const picker = { label: pick, multiple: takesSeveral };
    return html`
      <div class="source">
        ${isHeld(form.values) ? this.#renderHeld() : box}
        <div class="file">
          ${filesPicker(words, (files) => this.takeFiles(files), picker)}
          ${this.#workbooks.areAll ? nothing : encodingSelect(form.bind("encoding"), words.say("source.encoding"))}
        </div>
      </div>`;
  }

  /** A link has no room for a file or a long paste, and says so. */
  renderLinkHint() {
    if (!isHeld(this.form.values)) return nothing;
    return html`<p class="hint">${this.tool.words.say("source.notInLink")}</p>`;
  }

  /** Choices made while there was nothing to read were made for this input, so they stay. */
  #take(source: Partial<SourceValues>): void {
    const { values } = this.form;
    const isAwaited = !values.fileNames || values.fileNames === source.fileNames;
    this.form.set(this.inputs.length === 0 && isAwaited ? { ...values, ...source } : source);
  }

  #renderHeld() {
    const { words } = this.tool;
    return html`
      <div class="held">
        ${describeHeld(words, { ...this.form.values, files: this.#workbooks.chosen ?? this.form.values.files })} ${this.#workbooks.render()}
        <button @click=${() => this.#fill(this.form.values.text)}>${words.say("source.remove")}</button>
      </div>`;
  }

  async #fill(text: string): Promise<void> {
    this.form.set(textSource(text));
    await this.tool.updateComplete;
    const box = this.tool.renderRoot.querySelector<HTMLTextAreaElement>(".source textarea");
    box?.setSelectionRange(0, 0);
    box?.focus();
  }

  readonly #paste = async (event: ClipboardEvent): Promise<void> => {
    const box = event.target;
    if (!(box instanceof HTMLTextAreaElement)) return;
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= MOST_IN_BOX) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = box;
    this.#take(textSource(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd)));
    await this.tool.updateComplete;
    this.tool.renderRoot.querySelector<HTMLElement>(".held button")?.focus();
  };
}

function describeHeld(words: Words, { files, fileNames, longPaste }: SourceValues) {
  if (longPaste) return html`<p>${words.say("source.longPaste", { count: longPaste.length })}</p>`;
  if (!files) return html`<p>${words.show("source.lost", { name: fileNames })}</p>`;
  return files.map(
    ({ name, size }) => html`<p>${words.show("file.chosen", { name, count: size })}</p>`,
  );
}

export function encodingSelect(encoding: Binding<TextEncoding>, label: string) {
  return select(
    encoding,
    label,
    ENCODINGS.map((name) => [name, name] as const),
  );
}
