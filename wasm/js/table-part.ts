import type { ColumnPart, ColumnRow, Note, Problem } from "idloupe";
import type { Boundary } from "./boundary";
import { failure } from "./errors";
import type { Job } from "./job";

/** What a step says beside its text. */
interface Status {
  guarded: number;
  /** Whether another step has work to do. */
  ready: boolean;
  problems: Problem[];
  /** Only in the last step. */
  notes?: Note[];
}

const HEADER_BYTES = 12;
const ROW_BYTES = 20;

/** With these, a result stays within the memory that a JavaScript engine allows by default. */
const MOST_ROWS = 5_000_000;
const MOST_PROBLEMS = 1_000_000;

/** How a table's text comes back from Go. */
export interface TextKind<Text> {
  read(go: Boundary, end: number, start: number): Text;
  join(pieces: Text[]): Text;
}

export const asString: TextKind<string> = {
  read: (go, end, start) => go.text(end, start),
  // Unlike an array's `join`, a sum copies nothing until its text is read.
  join: (pieces) => pieces.reduce((text, piece) => text + piece, ""),
};

export const asBytes: TextKind<Uint8Array<ArrayBuffer>> = {
  read: (go, end, start) => go.bytes(end - start, go.replyAddress + start),
  join(pieces) {
    const [first, second] = pieces;
    if (first && !second) return first;
    const all = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
    let at = 0;
    for (const piece of pieces) {
      all.set(piece, at);
      at += piece.length;
    }
    return all;
  },
};

/** Gathers the steps of a table's job into one part. */
export class PartBuilder<Text> {
  /** The share of a whole table that is done. */
  progress = 0;
  private problemCount = 0;
  private readonly part = { guardedCells: 0, rows: [] as ColumnRow[], badCells: 0 };
  private readonly exact: Text[] = [];
  private readonly safe: Text[] = [];

  constructor(private readonly kind: TextKind<Text>) {}

  finish(): ColumnPart<Text> {
    const exactCsv = this.kind.join(this.exact);
    const csv = this.part.guardedCells ? this.kind.join(this.safe) : exactCsv;
    return { csv, exactCsv, ...this.part };
  }

  /** Takes one step, whose reply `stepTable` in wasm/table.go describes. */
  step(job: Job, takeRows?: (rows: ColumnRow[]) => void): Status {
    const length = job.step("stepTable");
    const { go } = job;
    const { part, kind } = this;
    const rowsEnd = HEADER_BYTES + go.count * ROW_BYTES;
    const numbers = go.records(rowsEnd);
    const word = (at: number): number => numbers.getUint32(at, true);
    const status: Status = JSON.parse(go.text(word(0), rowsEnd));
    const exact = kind.read(go, word(4), word(0));
    this.progress = go.number;
    this.exact.push(exact);
    this.safe.push(status.guarded ? kind.read(go, word(8), word(4)) : exact);
    part.guardedCells += status.guarded;

    const cells = go.text(length, word(8));
    const rows = takeRows ? [] : part.rows;
    for (let at = HEADER_BYTES, from = 0; at < rowsEnd; at += ROW_BYTES) {
      const middle = from + word(at + 12);
      const to = middle + word(at + 16);
      const [line, blankBefore, problemNumber] = [word(at), word(at + 4), word(at + 8)];
      const cell = cells.substring(from, middle);
      const added = cells.substring(middle, to);
      const problem = problemNumber ? status.problems[problemNumber - 1] : undefined;
      // A member that is added afterwards would double the row's memory.
      const row: ColumnRow = problem ? { line, cell, added, problem } : { line, cell, added };
      if (blankBefore) row.blankBefore = blankBefore;
      if (problem) part.badCells++;
      rows.push(row);
      from = to;
    }
    if (takeRows) takeRows(rows);
    else this.problemCount += status.problems.length;
    if (part.rows.length > MOST_ROWS || this.problemCount > MOST_PROBLEMS) {
      throw failure("too_many_rows");
    }
    return status;
  }
}
