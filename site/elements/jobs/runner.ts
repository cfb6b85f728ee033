import { html, nothing, type ReactiveController } from "lit";
import type { Outcome } from "../core/outcome";
import type { Tool } from "../core/tool";
import { Executor } from "./executor";
import type { JobInput, JobKind, JobOutput } from "./perform";

type Status =
  | { state: "idle" }
  | { state: "running"; share?: number }
  | { state: "cancelled" }
  | { state: "crashed"; cause: string };

/** Each step draws the whole tool again, which takes time from the job. */
const PROGRESS_STEPS = 100;

/** Runs one job at a time for a tool, and draws its progress, Cancel and "Run again". */
export class JobRunner implements ReactiveController {
  #status: Status = { state: "idle" };
  #executor?: Executor;
  #current?: AbortController;
  #again?: () => void;

  constructor(private readonly tool: Tool) {
    tool.addController(this);
  }

  get running(): boolean {
    return this.#status.state === "running";
  }

  /** Replaces any job under way. The tool is drawn again after `onDone`. "Run again" calls `again`. */
  run<Kind extends JobKind>(
    kind: Kind,
    input: JobInput<Kind>,
    onDone: (outcome: Outcome<JobOutput<Kind>>) => void,
    again: () => void = () => this.run(kind, input, onDone),
  ): void {
    this.#current?.abort();
    this.#current = new AbortController();
    this.#executor ??= new Executor(this.tool.host);
    this.#again = again;
    this.#enter({ state: "running" });

    const { signal } = this.#current;
    let shown: number | undefined;
    const onProgress = (exact: number) => {
      const share = Math.round(exact * PROGRESS_STEPS) / PROGRESS_STEPS;
      if (!signal.aborted && share !== shown) this.#enter({ state: "running", share });
      shown = share;
    };
    this.#executor.execute({ kind, input }, { signal, onProgress }).then(
      (outcome) => {
        if (signal.aborted) return;
        this.#enter({ state: "idle" });
        onDone(outcome as Outcome<JobOutput<Kind>>);
      },
      (error) => {
        if (!signal.aborted) this.#enter({ state: "crashed", cause: String(error) });
      },
    );
  }

  /** Drops the job without a word, as when the input has moved on. */
  clear(): void {
    this.#current?.abort();
    this.#enter({ state: "idle" });
  }

  cancel(): void {
    this.#current?.abort();
    this.#enter({ state: "cancelled" });
    this.tool.announce(this.tool.words.say("job.cancelled"));
  }

  hostDisconnected(): void {
    if (this.running) this.cancel();
    this.#executor?.release();
  }

  render() {
    const { words } = this.tool;
    const status = this.#status;
    if (status.state === "idle") return nothing;
    // One button serves every state, so it keeps the keyboard's focus after Cancel.
    return html`
      <div class="notice spread ${status.state === "crashed" ? "danger" : ""}">
        ${this.#describe(status)}
        <button @click=${this.#press}
          >${words.say(this.running ? "job.cancel" : "job.again")}</button>
      </div>`;
  }

  readonly #press = ({ detail: clicks }: MouseEvent): void => {
    // The button changes its meaning under the pointer, so a double-click would undo itself.
    if (clicks > 1) return;
    if (this.running) this.cancel();
    else this.#again?.();
  };

  #describe(status: Status) {
    const { words } = this.tool;
    if (status.state === "running") {
      return html`
        <label class="progress">
          ${words.say("job.working")} <progress value=${status.share ?? nothing}></progress>
        </label>`;
    }
    if (status.state === "crashed") {
      return html`<p role="alert">${words.show("job.crashed", { cause: status.cause })}</p>`;
    }
    return html`<p>${words.say("job.cancelled")}</p>`;
  }

  #enter(status: Status): void {
    this.#status = status;
    this.tool.requestUpdate();
  }
}
