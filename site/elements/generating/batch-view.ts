import { catalog, type IdFormat, type Problem } from "idloupe";
import { html, nothing } from "lit";
import type { MessageKey } from "../core/messages";
import { attempt, type Outcome } from "../core/outcome";
import type { Tool } from "../core/tool";
import { JobRunner } from "../jobs/runner";
import { download } from "../parts/download";
import { loadingNotice, problemNotice, warningNotice } from "../parts/notices";
import {
  type Batch,
  type BatchRequest,
  batchOf,
  checked,
  MADE_AT_ONCE,
  makeBatch,
  RESTYLED_AT_ONCE,
  restyleBatch,
  type Style,
} from "./batch";

/** A way to hand over a list, other than one ID a line. */
export interface ListWriter {
  extension: string;
  mediaType: string;
  write(ids: string[]): string;
  /** What a file of that text needs before it. */
  mark?(text: string): string;
}

/** A list of new IDs, with Copy and Download. A long one is made in a worker. */
export class BatchView {
  readonly #jobs: JobRunner;
  #format: IdFormat = "uuid";
  /** The style of the IDs on show, as JSON. */
  #style = "";
  #outcome?: Outcome<Batch>;
  /** The IDs as they were made, which every restyling starts from. */
  #made?: Batch;

  constructor(private readonly tool: Tool) {
    this.#jobs = new JobRunner(tool);
  }

  get first(): string | undefined {
    return this.#outcome?.value?.listed[0];
  }

  /** Every ID, one a line. */
  get text(): string | undefined {
    return this.#outcome?.value?.text;
  }

  get problem(): Problem | undefined {
    return this.#outcome?.problem;
  }

  /** Empties the list, for IDs of this format and style. */
  start(format: IdFormat, style: Style): void {
    this.#jobs.clear();
    this.#format = format;
    this.#style = JSON.stringify(style);
    this.#outcome = undefined;
    this.#made = undefined;
  }

  /** `made` is the `text` of an earlier answer to this request, to show again. */
  makeMany(request: BatchRequest, made?: string): void {
    const { count } = request;
    if (made) {
      this.#finish(attempt(() => checked(made.split("\n"), request)));
    } else if (count > MADE_AT_ONCE && count <= catalog().limits.count) {
      // A count past the limit is refused before any work, so it needs no worker.
      this.#jobs.run("makeLongBatch", request, (outcome) => this.#finish(outcome));
    } else {
      this.#finish(attempt(() => makeBatch(request)));
    }
  }

  /** Shows the one ID that `make` gives, for kinds that would only repeat themselves. */
  makeOne(make: () => string): void {
    this.#finish(attempt(() => batchOf([make()])));
  }

  refuse(problem: Problem): void {
    this.#outcome = { problem };
  }

  /** Writes the same IDs in another style. Where there are none yet, it calls `remake`. */
  restyle(style: Style, remake: () => void): void {
    if (JSON.stringify(style) === this.#style) return;
    this.#style = JSON.stringify(style);
    const batch = this.#made;
    if (!batch) {
      remake();
      return;
    }
    const request = { format: this.#format, batch, style };
    if (batch.count > RESTYLED_AT_ONCE) {
      this.#outcome = undefined;
      this.#jobs.run("restyleLongBatch", request, (outcome) => this.#finish(outcome));
    } else {
      this.#finish(attempt(() => restyleBatch(request)));
    }
  }

  /** `blamed` is the label of the control that the problem is about. */
  render(blamed?: MessageKey, writer?: ListWriter) {
    const { words, ready } = this.tool;
    if (!ready) return html`<ol class="ids"><li>${loadingNotice(words)}</li></ol>`;
    const batch = this.#outcome?.value;
    return html`
      ${this.#jobs.render()} ${problemNotice(words, this.problem, undefined, blamed)}
      ${batch ? this.#renderBatch(batch, writer) : nothing}`;
  }

  #renderBatch(batch: Batch, writer?: ListWriter) {
    const { words } = this.tool;
    const { repeats, aheadTo } = this.#made ?? {};
    return html`
      ${repeats ? warningNotice(words.say("generate.repeats", { count: repeats })) : nothing}
      ${aheadTo ? warningNotice(words.say("generate.ahead", { time: words.localTime(aheadTo) })) : nothing}
      ${batch.count > 1 || writer ? this.#renderActions(batch, writer) : nothing}
      ${this.#renderIds(batch.listed, writer)}`;
  }

  #renderIds(ids: string[], writer?: ListWriter) {
    const { words, copier } = this.tool;
    const label = words.say("generate.list");
    if (writer) {
      return html`
        <pre class="written" role="group" aria-label=${label} tabindex="0" dir="ltr"
          >${writer.write(ids)}</pre>`;
    }
    return html`
      <ol class="ids" aria-label=${label}>
        ${ids.map((id) => html`<li><code>${id}</code>${copier.beside(id)}</li>`)}
      </ol>`;
  }

  #renderActions({ count, listed, text }: Batch, writer?: ListWriter) {
    const { words, copier } = this.tool;
    const summary =
      count > listed.length
        ? words.say("generate.shortened", { listed: listed.length, count })
        : words.say("generate.made", { count });
    const whole = () => writer?.write(text.split("\n")) ?? text;
    const save = () => {
      const content = whole();
      const name = `${this.#format}-${count}.${writer?.extension ?? "txt"}`;
      download(name, `${writer?.mark?.(content) ?? ""}${content}\n`, writer?.mediaType);
    };
    return html`
      <div class="spread">
        <p class="hint">${summary}</p>
        <div class="row">
          ${copier.button(words.say("copy.all"), whole)}
          <button @click=${save}>${words.say("file.download")}</button>
        </div>
      </div>`;
  }

  #finish(outcome: Outcome<Batch>): void {
    this.#outcome = outcome;
    if (!outcome.value) return;
    this.#made ??= outcome.value;
    const { count, listed } = outcome.value;
    this.tool.announce(this.tool.words.say("generate.made", { count }));
    this.tool.report({ count, ids: listed });
  }
}
