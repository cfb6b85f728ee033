import type { Boundary, ExportName } from "./boundary";
import { failure } from "./errors";
import { boundary } from "./load";
import { snapshot } from "./values";

/** Frees the state of a job that was dropped unfinished. Older Workers runtimes have no registry. */
const abandoned = globalThis.FinalizationRegistry
  ? new FinalizationRegistry<() => void>((close) => close())
  : undefined;

const closer = (go: Boundary, handle: number) => (): void => {
  if (!go.crashed) go.call("closeJob", [handle]);
};

/** Work whose state stays in Go between calls. */
export class Job {
  readonly go: Boundary;
  readonly close: () => void;
  /** What the call that opened it replied. */
  readonly reply: string;
  private readonly handle: number;

  constructor(opening: ExportName, values: unknown[]) {
    const request = values.map(snapshot);
    const now = Date.now();
    this.go = boundary();
    this.reply = this.go.text(this.go.call(opening, request, now));
    this.handle = this.go.count;
    const close = closer(this.go, this.handle);
    abandoned?.register(this, close, this);
    this.close = () => {
      abandoned?.unregister(this);
      close();
    };
  }

  /** Returns the length of the reply. */
  step(name: ExportName, ...values: unknown[]): number {
    const request = values.map(snapshot);
    if (this.go.crashed) throw failure("crashed");
    this.go.growAhead();
    return this.go.call(name, [this.handle, ...request]);
  }
}
