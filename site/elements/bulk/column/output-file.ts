import type { Bytes, ColumnPart } from "idloupe";

/** Stands for the new column's header in a job, so that renaming it needs no new run and no new keys. */
export const HEADING_MARKER = "idloupe_heading_5f0c9a7e41d3b862";

/** A file in two parts, between which the new column's header goes. A table with none has one part. */
export type OutputFile = readonly [Blob] | readonly [beforeHeading: Blob, afterHeading: Blob];

export type Variant = "csv" | "exactCsv";

/** Making a Blob waits on another process, so each takes many parts. */
const BLOB_BYTES = 4 << 20;
/** The two files share their Blobs, but for this much from a guarded cell on. */
const TWICE_STORED_BYTES = 256 << 10;

const noParts = () => ({
  csv: [] as Bytes[],
  exactCsv: [] as Bytes[],
  length: 0,
  mayDiffer: false,
});

/** It gives a character for each byte, so a place in its text is a place in the bytes. */
const byteByByte = new TextDecoder("latin1");

/** Gathers a job's output as Blobs, which a browser can move to disk. */
export class OutputWriter {
  readonly #pieces: Record<Variant, Blob>[] = [];
  /** How many pieces come before the header. */
  #headingAt?: number;
  /** The header cannot come after a row. */
  #hasRows = false;
  /** What is in no Blob yet. */
  #waiting = noParts();

  add({ csv, exactCsv, guardedCells, rows }: ColumnPart<Bytes>): void {
    const markerIn = (bytes: Bytes) => byteByByte.decode(bytes).indexOf(HEADING_MARKER);
    const at = this.#hasRows || this.#headingAt !== undefined ? -1 : markerIn(csv);
    this.#hasRows ||= rows.length > 0;
    if (at < 0) {
      this.#keep(csv, exactCsv, guardedCells > 0);
      return;
    }
    const exactAt = markerIn(exactCsv);
    const { length } = HEADING_MARKER;
    this.#keep(csv.subarray(0, at), exactCsv.subarray(0, exactAt), guardedCells > 0);
    this.#endPiece();
    this.#headingAt = this.#pieces.length;
    this.#keep(csv.subarray(at + length), exactCsv.subarray(exactAt + length), guardedCells > 0);
  }

  /** Gives nothing if the browser had no room, which it reports only when a Blob is read. */
  async finish(): Promise<Record<Variant, OutputFile> | undefined> {
    this.#endPiece();
    const files = { csv: this.#file("csv"), exactCsv: this.#file("exactCsv") };
    const lastBytes = Object.values(files)
      .flat()
      .map((part) => part.slice(-1).arrayBuffer());
    return Promise.all(lastBytes).then(
      () => files,
      () => undefined,
    );
  }

  #keep(csv: Bytes, exactCsv: Bytes, mayDiffer: boolean): void {
    if (mayDiffer && !this.#waiting.mayDiffer) this.#endPiece();
    const waiting = this.#waiting;
    waiting.csv.push(csv);
    waiting.exactCsv.push(exactCsv);
    waiting.length += exactCsv.length;
    waiting.mayDiffer ||= mayDiffer;
    if (waiting.length >= (waiting.mayDiffer ? TWICE_STORED_BYTES : BLOB_BYTES)) this.#endPiece();
  }

  #endPiece(): void {
    const { csv, exactCsv, length, mayDiffer } = this.#waiting;
    if (length === 0) return;
    const exact = new Blob(exactCsv);
    this.#pieces.push({ csv: mayDiffer ? new Blob(csv) : exact, exactCsv: exact });
    this.#waiting = noParts();
  }

  #file(variant: Variant): OutputFile {
    const pieces = this.#pieces.map((piece) => piece[variant]);
    const at = this.#headingAt;
    if (at === undefined) return [new Blob(pieces)];
    return [new Blob(pieces.slice(0, at)), new Blob(pieces.slice(at))];
  }
}
