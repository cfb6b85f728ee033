import { type Design, generateMany, type Reading } from "idloupe";
import { html, nothing } from "lit";
import { attempt, type Outcome } from "../core/outcome";
import type { Tool } from "../core/tool";
import type { Pairs } from "../fragment";
import type { ToolName } from "../host";
import { textInput } from "../parts/controls";
import { factList } from "../parts/facts";
import { designOf } from "../parts/layout-input";
import { noteList, problemNotice } from "../parts/notices";
import { bitDiagram, fieldTable } from "../reading/bit-grid";
import { timeFacts } from "../reading/describe";
import { inspection } from "../reading/inspection";
import { Form } from "../work/form";
import { capacityFacts } from "./capacity";
import { EDITOR_FIELDS, Editor, type EditorValues, FIRST_LAYOUT } from "./editor";

const FRESH_COUNT = 5;

interface Values extends EditorValues {
  id: string;
}

/** The `value` attribute is an embed's only way to give a layout. No ID is a field and more words. */
function idOrLine(text: string): Partial<Values> {
  return /^\s*\w+:\d+\S*\s+\w+[:=]/.test(text) ? { layout: text } : { id: text };
}

/** Edits a layout, and shows what follows from it: its bits, its limits and its IDs. */
export class DesignView {
  readonly #form: Form<Values>;
  readonly #editor: Editor;
  #design?: Outcome<Design>;
  #reading?: Outcome<Reading | undefined>;
  #fresh?: Outcome<string[]> & { layout: string };

  constructor(private readonly tool: Tool) {
    this.#form = new Form<Values>(tool, {
      name: "design",
      tab: "design",
      defaults: { ...FIRST_LAYOUT, id: "" },
      fields: { ...EDITOR_FIELDS, id: { input: "id", fromLink: idOrLine } },
      compute: (values, made) => {
        if (made) this.#fresh = { layout: values.layout, value: made.split("\n") };
        this.#compute(values);
      },
      made: () => (this.#design?.value ? this.#fresh?.value?.join("\n") : undefined),
    });
    this.#editor = new Editor(tool, this.#form);
  }

  /** Takes a layout that was worked out, with one of its IDs to read. */
  async take(layout: string, id: string): Promise<void> {
    this.#editor.replace(layout);
    this.#form.set({ id });
    await this.tool.updateComplete;
    this.#editor.focus();
  }

  #compute({ layout, id }: Values): void {
    const { tool } = this;
    this.#design = designOf(layout);
    this.#reading = undefined;
    const design = this.#design?.value;
    if (!design) return;
    if (id.trim()) {
      this.#reading = attempt(() => inspection(id, { from: "custom", layout }).readings[0]);
    }
    if (this.#fresh?.layout !== layout) this.#makeFresh();
    const reading = this.#reading?.value;
    if (reading?.time) tool.announce(reading.time.iso);
    tool.report({ task: "design", design, reading });
  }

  #makeFresh(): void {
    const { layout } = this.#form.values;
    this.#fresh = { layout, ...attempt(() => generateMany("custom", FRESH_COUNT, { layout })) };
    this.tool.requestUpdate();
  }

  render() {
    const design = this.#design?.value;
    return html`
      <section class="panel stack">${this.#editor.render(this.#design)}</section>
      ${design && this.#renderResults(design)}`;
  }

  #renderResults(design: Design) {
    const { tool } = this;
    const { words } = tool;
    return html`
      ${this.#renderReading(design)}
      <div class="halves">
        <section class="panel stack holds">
          <h2>${words.say("holds.title")}</h2>
          ${factList(tool, capacityFacts(words, design))}
        </section>
        ${this.#renderFresh()}
      </div>
      ${this.#renderOnward(design)}`;
  }

  #renderReading({ example }: Design) {
    const { tool } = this;
    const { words } = tool;
    const { value: reading, problem } = this.#reading ?? {};
    const input = textInput(this.#form.bind("id"), {
      label: words.say("layout.read"),
      size: "main",
      placeholder: example.canonical,
      invalid: problem !== undefined,
    });
    const facts = reading
      ? [noteList(words, reading.notes), factList(tool, timeFacts(words, reading.time))]
      : html`<p class="hint">${words.show("layout.example", { id: html`<code>${example.canonical}</code>` })}</p>`;
    return html`
      <section class="panel stack reading">
        ${bitDiagram(words, reading ?? example)}
        ${input} ${problemNotice(words, problem, this.#form.values.id)} ${facts}
        ${fieldTable(words, reading ?? example)}
      </section>`;
  }

  #renderFresh() {
    const { words, copier } = this.tool;
    const { value: ids, problem } = this.#fresh ?? {};
    const items = ids?.map((id) => html`<li><code>${id}</code>${copier.beside(id)}</li>`);
    const again = () => {
      this.#makeFresh();
      this.tool.report({ task: "fresh", ids: this.#fresh?.value ?? [] });
    };
    return html`
      <section class="panel stack">
        <div class="spread">
          <h2 id="fresh">${words.say("generate.list")}</h2>
          <button @click=${again}>${words.say("generate.go")}</button>
        </div>
        ${items ? html`<ul class="ids" aria-labelledby="fresh">${items}</ul>` : problemNotice(words, problem)}
      </section>`;
  }

  #renderOnward({ example, sorts }: Design) {
    const { tool } = this;
    const { words, copier } = tool;
    const pairs = tool.work.link(this.#form);
    const { layout } = this.#form.values;
    const id = (this.#reading?.value && pairs?.id) || example.canonical;
    const link = (
      to: ToolName,
      label: "inspect" | "scan" | "column" | "range" | "make",
      more: Pairs,
    ) => html`
      <li>
        <a href=${tool.linkTo(to, { ...more, layout })} target=${tool.linkTarget} rel="noreferrer"
          >${words.say(`onward.${label}`)}</a>
      </li>`;
    return html`
      <section class="panel stack">
        <div class="spread">
          <h2>${words.say("onward.title")}</h2>
          <div class="row">
            ${copier.button(words.say("layout.copy"), () => layout.trim())} ${copier.link(this.#form)}
          </div>
        </div>
        <ul class="row onward">
          ${link("inspect", "inspect", { id })} ${link("bulk", "scan", {})}
          ${link("bulk", "column", { tab: "column" })}
          ${sorts ? link("bulk", "range", { tab: "range", format: "custom" }) : nothing}
          ${link("generate", "make", { format: "custom" })}
        </ul>
      </section>`;
  }
}
