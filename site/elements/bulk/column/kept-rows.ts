import { type ColumnRow, toCsv } from "idloupe";

/** The page lists this many rows, and as many bad ones. The download has them all. */
export const MOST_LISTED = 10_000;
/** These first rows are kept whole, for `idloupe-result`. */
export const MOST_REPORTED = 50;
/** Enough to recognise a cell by. */
const MOST_IN_CELL = 120;
/** No spreadsheet has room for a longer column. */
const MOST_COPIED = { rows: 2 ** 20, characters: 2 ** 26 };

/** What the page keeps of a table's rows, which does not grow with the table. */
export interface KeptRows {
  rowCount: number;
  badCount: number;
  /** The bad cells that are keys with no parent. */
  orphanCount: number;
  firstRows: ColumnRow[];
  firstBadRows: ColumnRow[];
  /** The new cells, a line each, to paste beside the table. Absent if they are too many. */
  addedLines?: string;
}

export class RowKeeper {
  readonly #kept: KeptRows = {
    rowCount: 0,
    badCount: 0,
    orphanCount: 0,
    firstRows: [],
    firstBadRows: [],
  };
  #addedLines?: string = "";

  add(rows: readonly ColumnRow[]): void {
    const kept = this.#kept;
    const listed = rows.slice(0, MOST_LISTED - kept.firstRows.length);
    const whole = listed.splice(0, MOST_REPORTED - kept.firstRows.length);
    const bad = rows.filter(({ problem }) => problem);
    kept.firstRows.push(...whole, ...smallCopies(listed));
    kept.firstBadRows.push(...smallCopies(bad.slice(0, MOST_LISTED - kept.firstBadRows.length)));
    kept.rowCount += rows.length;
    kept.badCount += bad.length;
    kept.orphanCount += bad.filter(({ problem }) => problem?.reason === "orphan").length;
    if (this.#addedLines === undefined) return;
    this.#addedLines += rows.map(lineOf).join("");
    const fits =
      kept.rowCount <= MOST_COPIED.rows && this.#addedLines.length <= MOST_COPIED.characters;
    if (!fits) this.#addedLines = undefined;
  }

  finish(): KeptRows {
    return { ...this.#kept, addedLines: this.#addedLines?.slice(0, -1) };
  }
}

export function shortened(text: string): string {
  return text.length > MOST_IN_CELL ? `${text.slice(0, MOST_IN_CELL)}…` : text;
}

/** A cell is a slice of a long string, which would stay in memory for as long as the cell did. */
function smallCopies(rows: readonly ColumnRow[]): ColumnRow[] {
  if (rows.length === 0) return [];
  return structuredClone(
    rows.map((row) => ({ ...row, cell: shortened(row.cell), added: shortened(row.added) })),
  );
}

function lineOf({ added, blankBefore = 0 }: ColumnRow): string {
  return `${"\n".repeat(blankBefore)}${guarded(added)}\n`;
}

/** The cell as the default download has it, but with no CSV quotes. */
function guarded(cell: string): string {
  if (!/[^\w.:-]|^-/.test(cell)) return cell; // Most IDs and times, which need no call.
  const written = toCsv([[cell]]).slice(0, -2);
  return written.startsWith('"') ? written.slice(1, -1).replaceAll('""', '"') : written;
}
