import type { IdFormat } from "idloupe";
import { Block, NO_BLOCK } from "./block";
import type { Boundary } from "./boundary";
import { boundary } from "./load";
import { snapshot } from "./values";

/** How the IDs of a request may be handed out. See `traits` in wasm/generator.go. */
export interface Traits {
  timed: boolean;
  ordered: boolean;
  inLines: boolean;
  runsAhead: boolean;
}

/** Hands out single IDs from a block that Go made ahead, which spreads the cost of crossing. */
export class Lane {
  private readonly request: unknown[];
  private owner: Boundary | undefined;
  private handle = 0;
  private timed = true;
  private ordered = false;
  private block = NO_BLOCK;
  private loneAt = 0;

  constructor(format: IdFormat, options?: object) {
    this.request = [format, snapshot(options)];
  }

  next(): string {
    const now = this.timed ? Date.now() : 0;
    if (!this.block.hasOneFor(now)) this.refill(now);
    return this.block.next();
  }

  /** `next` for the lane of v7s, whose first ID after a pause takes a quick export. */
  nextV7(): string {
    const now = Date.now();
    if (this.block === NO_BLOCK) {
      const lone = now === this.loneAt ? undefined : this.owner?.quickV7(this.handle, now);
      this.loneAt = now;
      if (lone !== undefined) return lone;
    } else if (this.block.hasOneFor(now)) {
      return this.block.next();
    } else if (this.block.nextSize(now) === 1) {
      this.settle();
      return this.nextV7();
    }
    this.refill(now);
    return this.block.next();
  }

  /** Returns the unused IDs of an ordered lane, so that the order goes on from the last one seen. */
  settle(): void {
    if (!this.ordered) return;
    const last = this.block.lastUsed();
    // Dropped first: if the stack overflows below, IDs may be skipped, but none is handed out twice.
    this.block = NO_BLOCK;
    if (last !== undefined) this.open().call("rewindLane", [this.handle, last]);
  }

  private refill(now: number): void {
    const size = this.block.nextSize(now);
    this.settle();
    const go = this.open();
    go.begin().put(this.handle).put(size);
    const text = go.text(go.run(go.exports.refillLane, now));
    this.block = new Block(text, go.count, this.timed ? now : 0);
  }

  /** The running instance, in which this lane is open. */
  private open(): Boundary {
    const go = boundary();
    if (this.owner === go) return go;
    const traits = go.json<Traits>(go.call("openLane", this.request));
    this.timed = traits.timed;
    this.ordered = traits.ordered;
    this.handle = go.count;
    this.owner = go;
    return go;
  }
}
