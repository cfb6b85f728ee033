/** Go makes at most this many IDs ahead. More would save no time. */
const LARGEST_BLOCK = 512;

/** The most characters that one ID keeps alive. Copying each ID alone would take far longer. */
const PIECE = 288;

/** A string that is cut from another keeps all of that one alive, but joining two makes a copy. */
const copyOf = (text: string): string => ` ${text}`.substring(1);

/** Cuts a long text into short ones, in order, none of which keeps the long one alive. */
export class Cutter {
  protected readonly text: string;
  protected at = 0;
  private piece: string;
  private pieceAt = 0;

  constructor(text: string) {
    this.text = text;
    this.piece = text.length <= PIECE ? text : "";
  }

  cut(length: number): string {
    const { at } = this;
    if (at + length > this.pieceAt + this.piece.length) {
      this.piece = copyOf(this.text.substring(at, at + Math.max(length, PIECE)));
      this.pieceAt = at;
    }
    const start = at - this.pieceAt;
    const cut = this.piece.substring(start, start + length);
    this.at = at + length;
    return cut;
  }

  cutLine(): string {
    const end = this.text.indexOf("\n", this.at);
    const line = this.cut((end < 0 ? this.text.length : end) - this.at);
    this.at++;
    return line;
  }
}

/** IDs of one length that Go made together, and that are good only for the millisecond `madeAt`. */
export class Block extends Cutter {
  private readonly count: number;
  private readonly width: number;
  private readonly madeAt: number;

  constructor(text: string, count: number, madeAt: number) {
    super(text);
    this.count = count;
    this.width = text.length / count;
    this.madeAt = madeAt;
  }

  hasOneFor(now: number): boolean {
    return this.at < this.text.length && now === this.madeAt;
  }

  next(): string {
    return this.cut(this.width);
  }

  /** The last ID that was handed out, if any were made after it. */
  lastUsed(): string | undefined {
    const { text, at } = this;
    return at > 0 && at < text.length ? text.substring(at - this.width, at) : undefined;
  }

  /** Blocks start at one ID and double while calls use them up, so a lone call pays only for what it takes. */
  nextSize(now: number): number {
    const elapsed = now - this.madeAt;
    const wanted = elapsed === 0 ? this.count * 2 : elapsed === 1 ? this.count >> 1 : 1;
    return Math.max(1, Math.min(wanted, LARGEST_BLOCK));
  }
}

export const NO_BLOCK = new Block("", 1, Number.NaN);

/** Puts the IDs of a block into `ids` from `start` on, and returns where they end. */
export function cutInto(
  ids: string[],
  start: number,
  text: string,
  count: number,
  inLines: boolean,
): number {
  const block = new Block(text, count, 0);
  for (let i = 0; i < count; i++) ids[start + i] = inLines ? block.cutLine() : block.next();
  return start + count;
}
