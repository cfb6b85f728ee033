import type * as Api from "idloupe";
import { refuseExtra, strict } from "./arity";
import { Block, cutInto, NO_BLOCK } from "./block";
import type { Boundary } from "./boundary";
import type { Traits } from "./lanes";
import { boundary } from "./load";
import { Entries, guarded, Instant, isBytes, snapshot } from "./values";

/** A generator's options as Go holds them, in the instance `go` for as long as that is set. */
interface Opened extends Traits {
  go: Boundary | undefined;
  handle: number;
}

/** Go holds the options of only the latest few generators, so one that is dropped leaves nothing behind. */
const MOST_OPEN = 64;
const latest: Opened[] = [];

function makeRoom(go: Boundary): void {
  const oldest = latest.length < MOST_OPEN ? undefined : latest.shift();
  if (oldest === undefined) return;
  const owner = oldest.go;
  oldest.go = undefined;
  if (owner === go) go.call("closeJob", [oldest.handle]);
}

/**
 * All that a generator remembers is in `saved`, which goes to Go with each call and is replaced only
 * when the call has succeeded. So a failure or a crash neither repeats an ID nor skips one.
 */
class OwnGenerator {
  private readonly request: unknown[];
  private readonly clock: (() => unknown) | undefined;
  private saved: Uint8Array = new Uint8Array();
  private opened: Opened;
  private block = NO_BLOCK;

  constructor(format: unknown, options: unknown) {
    this.request = [format, options].map(snapshot);
    const given = this.request[1];
    const items = typeof given === "object" && given instanceof Entries ? given.items : [];
    for (let at = 1; at < items.length; at += 2) {
      const value = items[at];
      // The options are sent again later, by when the caller may have changed its bytes.
      if (isBytes(value)) items[at] = guarded(() => new Uint8Array(value));
      if (items[at - 1] === "clock") this.clock = value as () => unknown;
    }
    this.opened = this.open(boundary());
  }

  next(time: unknown): string {
    if (time !== undefined || !this.opened.runsAhead) return this.take(1, time)[0] as string;
    const now = this.now();
    if (this.block.hasOneFor(now)) return this.block.next();
    const used = this.block.lastUsed();
    const { text, count, saved } = this.run(this.saved, used, true, this.block.nextSize(now), now);
    const block = new Block(text, count, now);
    const id = block.next();
    this.saved = saved;
    this.block = block;
    return id;
  }

  take(wanted: unknown, given: unknown): string[] {
    const [total, time] = [snapshot(wanted), snapshot(given)];
    const now = time === undefined ? this.now() : 0;
    const ids: string[] = [];
    let reply = this.run(this.saved, this.block.lastUsed(), false, total, now, time);
    const { inLines } = this.opened;
    while (cutInto(ids, ids.length, reply.text, reply.count, inLines) < (total as number)) {
      reply = this.run(reply.saved, undefined, false, (total as number) - ids.length, now, time);
    }
    this.saved = reply.saved;
    this.block = NO_BLOCK;
    return ids;
  }

  /** What is no time comes out as NaN, which Go refuses. */
  private now(): number {
    if (!this.opened.timed) return 0;
    if (this.clock === undefined) return Date.now();
    const time = snapshot(guarded(this.clock));
    if (typeof time === "number") return Math.floor(time);
    return typeof time === "object" && time instanceof Instant ? time.unixMs : Number.NaN;
  }

  /** See `runGenerator` in wasm/generator.go. */
  private run(
    saved: Uint8Array,
    used: string | undefined,
    ahead: boolean,
    count: unknown,
    now: number,
    time?: unknown,
  ): { text: string; count: number; saved: Uint8Array } {
    const go = boundary();
    if (this.opened.go !== go) this.opened = this.open(go);
    const { handle, ordered } = this.opened;
    const request = go.begin().put(handle).put(saved);
    request.put(ordered ? used : undefined);
    request.put(ahead).put(count).put(time);
    const length = go.run(go.exports.runGenerator, now);
    return { text: go.text(length, go.number), count: go.count, saved: go.bytes(go.number) };
  }

  private open(go: Boundary): Opened {
    makeRoom(go);
    const length = go.call("openGenerator", [this.saved, ...this.request]);
    const opened = { ...JSON.parse(go.text(length, go.number)), go, handle: go.count };
    this.saved = go.bytes(go.number);
    latest.push(opened);
    return opened;
  }
}

export const createGenerator = ((format: unknown, options: unknown): Api.IdGenerator => {
  const generator = new OwnGenerator(format, options);
  return {
    next(time, ...extra) {
      if (extra.length > 0) refuseExtra("next", 1, extra);
      return generator.next(time);
    },
    take: strict("take", (count, time) => generator.take(count, time)),
  };
}) as typeof Api.createGenerator;
