import type { Reading } from "idloupe";
import { html, nothing, unsafeCSS } from "lit";
import { Tool } from "../core/tool";
import { NO_PASTE, PASTE_FIELDS, type PasteValues, ReadingsView } from "../reading/readings-view";
import { sampleButtons } from "../reading/samples";
import { readingFacts } from "../reading/sections";
import { Form } from "../work/form";
import { FreshView } from "./fresh-view";
import styles from "./home.css";
import { fileJobs, furtherLinks } from "./links";

/** The three jobs that people come for: to read an ID, to make some, and to work on a file. */
export class HomeTool extends Tool {
  static override styles = [Tool.styles, unsafeCSS(styles)];

  readonly #fresh = new FreshView(this);
  readonly #readings = new ReadingsView(this);
  readonly #paste = new Form<PasteValues>(this, {
    name: "paste",
    defaults: NO_PASTE,
    fields: PASTE_FIELDS,
    compute: ({ text }) => this.#readings.read(text),
    problem: () => this.#readings.problem,
  });

  protected override renderTool() {
    const { words } = this;
    return html`
      <section class="panel stack">
        <h2>${words.say("home.read")}</h2>
        ${this.#readings.input(this.#paste.bind("text"))}
        ${sampleButtons(words, (sample) => this.#paste.reset({ text: sample }))}
        ${this.#paste.values.text ? nothing : furtherLinks(this, "read")}
      </section>
      ${this.#readings.render(this.#paste, (reading) => this.#renderReading(reading))}
      <div class="jobs">${this.#fresh.render(furtherLinks(this, "make"))} ${fileJobs(this)}</div>`;
  }

  #renderReading(reading: Reading) {
    const pairs = this.work.link(this.#paste);
    if (!pairs) return readingFacts(this, reading);
    return html`
      ${readingFacts(this, reading)}
      <p>
        <a href=${this.linkTo("inspect", pairs)} target=${this.linkTarget} rel="noreferrer"
          >${this.words.say("home.more")}</a>
      </p>`;
  }
}
