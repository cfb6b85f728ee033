import { failure, IdError } from "./errors";
import { Request } from "./request";
import { newGo } from "./runtime";
import { copyBytes, readAscii, SHORT, writeAscii } from "./short";
import { zoneOffset } from "./zones";

/** Takes `Date.now()` where it needs it. Returns the length of its reply, negated for an error. */
type Export = (now: number) => number;

/** Returns its answer, or declines with NaN or a negative length. */
type QuickExport = (...numbers: number[]) => number;

/** The name after a `//go:wasmexport` in wasm/. A new one needs no entry in this file. */
export type ExportName = string;

/** The exports that hot paths reach as properties, to save the look-up by name that `call` makes. */
type HotName =
  "encode" | "decode" | "decodeInteger" | "isValid" | "nextBlock" | "refillLane" | "runGenerator";

export type Exports = Record<HotName, Export> &
  Record<
    `quick${"TimeOf" | "Encode" | "Decode" | "NamedUUID" | "IsUUID" | "UUIDVersion" | "V7"}`,
    QuickExport
  > & {
    mem: WebAssembly.Memory;
    exchangeAddress(): number;
  };

// Where the parts of `exchange` in wasm/main.go start.
const QUICK_IN = 32;
const QUICK_OUT = QUICK_IN + SHORT;
const REQUEST = QUICK_OUT + SHORT;

const LARGE_MEMORY = 32 << 20;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** One running instance of the module, and the memory through which calls reach it. */
export class Boundary {
  readonly exports: Exports;
  /** Set when an exception has passed through Go, whose state is then unknown. */
  crashed = false;
  private running = false;
  private grownTo = LARGE_MEMORY;
  private readonly request = new Request();
  private readonly address: number;
  private memory: Uint8Array<ArrayBuffer> = new Uint8Array();
  /** The start of `exchange` in wasm/main.go: the reply's address, a count, a number, where `saved` lies, and `quickIn`. */
  private header: DataView = new DataView(this.memory.buffer);

  constructor(module: WebAssembly.Module) {
    const go = newGo();
    const idloupe = {
      pull: (index: number, address: number, room: number): number =>
        this.request.pull(
          index,
          new Uint8Array(this.exports.mem.buffer, address >>> 0, room >>> 0),
        ),
      loneSurrogateIn: (index: number): number => this.request.loneSurrogateIn(index),
      zoneOffset: (address: number, length: number, unixSeconds: number): number => {
        const name = new Uint8Array(this.exports.mem.buffer, address >>> 0, length);
        return zoneOffset(decoder.decode(name), unixSeconds);
      },
    };
    const instance = new WebAssembly.Instance(module, { ...go.importObject, idloupe });
    this.exports = instance.exports as Exports;
    go.run(instance);
    this.address = this.exports.exchangeAddress();
  }

  /** Every order, machine number and counter. It runs no Go, so it works after a crash. */
  saved(): Uint8Array[] {
    this.renewViews();
    const word = (at: number): number => this.header.getUint32(at, true);
    return [this.bytes(word(20), word(16)), this.bytes(word(28), word(24))];
  }

  /** Growing the memory detaches every view of it. */
  private renewViews(): void {
    const { buffer } = this.exports.mem;
    this.header = new DataView(buffer, this.address, QUICK_OUT);
    this.request.attach(buffer, this.address + REQUEST);
    // Last, since it marks the views as good, and the stack can overflow on any line above.
    this.memory = new Uint8Array(buffer);
  }

  /** Starts a call. Put its arguments, then `run` it. */
  begin(): Request {
    this.enter();
    return this.request.start();
  }

  private enter(): void {
    if (this.running) throw failure("reentered");
    if (this.memory.length === 0) this.renewViews();
  }

  /** For a quick export that threw. The general call then goes to a new instance. */
  giveUp(): undefined {
    this.crashed = true;
  }

  /** The next ID of the lane of v7s. Unlike the other quick exports, it may draw randomness from the host. */
  quickV7(handle: number, now: number): string | undefined {
    if (this.running || this.crashed) return undefined;
    let length = -1;
    this.running = true;
    try {
      length = this.exports.quickV7(handle, now);
    } catch {
      this.crashed = true;
    }
    this.running = false;
    if (this.memory.length === 0) this.renewViews();
    return length < 0 ? undefined : readAscii(this.memory, this.address + QUICK_OUT, length);
  }

  /** Writes the input of a quick export. Returns where it ends, or -1 if it is not short ASCII. */
  putQuickText(text: unknown, start: number): number {
    this.enter();
    if (typeof text !== "string" || start + text.length > SHORT) return -1;
    return writeAscii(text, this.header, QUICK_IN + start) ? start + text.length : -1;
  }

  putQuickBytes(bytes: Uint8Array, length: number): void {
    this.enter();
    copyBytes(bytes, 0, this.memory, this.address + QUICK_IN, length);
  }

  quickText(length: number): string | undefined {
    this.enter();
    return length >= 0 ? readAscii(this.memory, this.address + QUICK_OUT, length) : undefined;
  }

  quickBytes(length: number): Uint8Array<ArrayBuffer> {
    this.enter();
    return this.bytes(length, this.address + QUICK_OUT);
  }

  /** Returns the length of the reply, or throws Go's error. */
  run(exported: Export, now: number): number {
    let length: number;
    this.running = true;
    try {
      length = exported(now);
    } catch (cause) {
      this.crashed = true;
      throw failure("crashed", cause);
    } finally {
      this.running = false;
    }
    if (this.memory.length === 0) this.renewViews();
    if (this.request.held.length > 0) this.request.start();
    if (length < 0) throw new IdError(this.json(-length));
    return length;
  }

  /** `begin` and `run` in one, for a call whose speed does not matter. */
  call(name: ExportName, values: unknown[], now = 0): number {
    const request = this.begin();
    for (const value of values) request.put(value);
    return this.run(Reflect.get(this.exports, name), now);
  }

  /**
   * Go grows the memory by half a megabyte at a time. Once it is large, V8 answers each growth by collecting
   * the caller's whole heap, so a long job grows it in fewer and larger steps.
   */
  growAhead(): void {
    if (this.memory.length <= this.grownTo) return;
    this.call("reserve", [this.memory.length / 2]);
    this.grownTo = this.memory.length;
  }

  get count(): number {
    return this.header.getUint32(4, true);
  }

  get number(): number {
    return this.header.getFloat64(8, true);
  }

  get replyAddress(): number {
    return this.header.getUint32(0, true);
  }

  /** The reply as text, from byte `skip` on. */
  text(length: number, skip = 0): string {
    const { memory } = this;
    const start = this.replyAddress + skip;
    const size = length - skip;
    const ascii = size <= SHORT ? readAscii(memory, start, size) : undefined;
    return ascii ?? decoder.decode(new Uint8Array(memory.buffer, start, size));
  }

  bytes(length: number, start = this.replyAddress): Uint8Array<ArrayBuffer> {
    if (length > SHORT) return this.memory.slice(start, start + length);
    const bytes = new Uint8Array(length);
    copyBytes(this.memory, start, bytes, 0, length);
    return bytes;
  }

  /** A view of the reply, good until the next call. */
  records(length: number): DataView {
    return new DataView(this.memory.buffer, this.replyAddress, length);
  }

  json<T>(length: number): T {
    return JSON.parse(this.text(length));
  }
}
