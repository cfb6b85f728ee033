import type { ColumnPart } from "idloupe";

/** Stands for the new column's header in a job, so that renaming it needs no new run and no new keys. */
export const HEADING_MARKER = "idloupe_heading_5f0c9a7e41d3b862";

/** A file in two parts, between which the new column's header goes. A table with none has one part. */
export type OutputFile = readonly [Blob] | readonly [beforeHeading: Blob, afterHeading: Blob];

export type Variant = "csv" | "exactCsv";

/** Making a Blob waits on another process, so each takes many parts. */
const BLOB_BYTES = 4 << 20;

const encoder = new TextEncoder();

/** Gathers a job's text as Blobs, which a browser can move to disk. */
export class OutputWriter {
  readonly #pieces: Record<Variant, Blob>[] = [];
  /** How many pieces come before the header. */
  #headingAt?: number;
  /** Text that is in no Blob yet. Chromium takes three times as long if a Blob is given a string. */
  #bytes = new Uint8Array();
  #length = 0;

  add({ csv, exactCsv, guardedCells }: ColumnPart): void {
    const at = this.#headingAt === undefined ? csv.indexOf(HEADING_MARKER) : -1;
    if (at < 0) {
      this.#keep(guardedCells ? csv : exactCsv, exactCsv);
      return;
    }
    const exactAt = exactCsv.indexOf(HEADING_MARKER);
    const { length } = HEADING_MARKER;
    this.#keep(csv.slice(0, at), exactCsv.slice(0, exactAt));
    this.#endSharedPiece();
    this.#headingAt = this.#pieces.length;
    this.#keep(csv.slice(at + length), exactCsv.slice(exactAt + length));
  }

  /** Gives nothing if the browser had no room, which it reports only when a Blob is read. */
  async finish(): Promise<Record<Variant, OutputFile> | undefined> {
    this.#endSharedPiece();
    const files = { csv: this.#file("csv"), exactCsv: this.#file("exactCsv") };
    const lastBytes = Object.values(files)
      .flat()
      .map((part) => part.slice(-1).arrayBuffer());
    return Promise.all(lastBytes).then(
      () => files,
      () => undefined,
    );
  }

  #keep(csv: string, exactCsv: string): void {
    if (csv !== exactCsv) {
      this.#endSharedPiece();
      this.#pieces.push({ csv: this.#write(csv).#take(), exactCsv: this.#write(exactCsv).#take() });
    } else if (this.#write(exactCsv).#length >= BLOB_BYTES) {
      this.#endSharedPiece();
    }
  }

  /** Text with no guarded cell is stored once for both files. */
  #endSharedPiece(): void {
    if (this.#length === 0) return;
    const shared = this.#take();
    this.#pieces.push({ csv: shared, exactCsv: shared });
  }

  #write(text: string): this {
    const mostBytes = this.#length + 3 * text.length;
    if (mostBytes > this.#bytes.length) {
      const larger = new Uint8Array(Math.max(mostBytes, 2 * this.#length));
      larger.set(this.#bytes.subarray(0, this.#length));
      this.#bytes = larger;
    }
    this.#length += encoder.encodeInto(text, this.#bytes.subarray(this.#length)).written;
    return this;
  }

  #take(): Blob {
    const blob = new Blob([this.#bytes.subarray(0, this.#length)]);
    this.#length = 0;
    return blob;
  }

  #file(variant: Variant): OutputFile {
    const pieces = this.#pieces.map((piece) => piece[variant]);
    const at = this.#headingAt;
    if (at === undefined) return [new Blob(pieces)];
    return [new Blob(pieces.slice(0, at)), new Blob(pieces.slice(at))];
  }
}
