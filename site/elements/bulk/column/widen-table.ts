import {
  type Bytes,
  type ColumnOptions,
  type ColumnPart,
  catalog,
  createColumnAdder,
  type Note,
} from "idloupe";
import { BYTE_ORDER_MARK } from "../parts/csv-file";
import { looksMisread, type TextEncoding } from "../parts/encodings";
import { type Obstacle, obstacleIn, piecesOf, textUpTo } from "../parts/text-stream";
import { type KeptRows, RowKeeper } from "./kept-rows";
import { type OutputFile, OutputWriter, type Variant } from "./output-file";

export interface ColumnRequest {
  table: File | string;
  encoding: TextEncoding;
  parent?: File;
  parentEncoding: TextEncoding;
  options: ColumnOptions;
}

export interface WidenedTable extends KeptRows {
  files: Record<Variant, OutputFile>;
  /** The input had a byte-order mark, so both files start with one. */
  hasMark: boolean;
  /** The files have characters that the table's encoding, or the parent's, could not read. */
  misread?: "table" | "parent";
  guardedCells: number;
  notes: Note[];
}

/** There is no result, since part of a table would pass for all of it. */
export interface Stopped {
  obstacle: Obstacle | "noRoom";
  fileName?: string;
}

type Steps = AsyncGenerator<number, WidenedTable | Stopped, void>;

/** A job: streams a table through the module, which adds a column. */
export async function* widenTable(request: ColumnRequest): Steps {
  const { table, parent, parentEncoding } = request;
  let reading = parent;
  try {
    // The module refuses a parent past its limit, so there is no use in reading further.
    const parentText =
      parent && (await textUpTo(catalog().limits.parentBytes, parent, parentEncoding));
    reading = table instanceof File ? table : undefined;
    return yield* stream(request, parentText);
  } catch (error) {
    return { obstacle: obstacleIn(error), fileName: reading?.name };
  }
}

async function* stream({ table, encoding, options }: ColumnRequest, parentText?: string): Steps {
  const adder = createColumnAdder({ ...options, table: parentText, bytes: true });
  const isParentMisread = looksMisread(parentText ?? "");
  const keeper = new RowKeeper();
  const writer = new OutputWriter();
  let guardedCells = 0;
  let hasMark: boolean | undefined;
  let misread: WidenedTable["misread"];
  const take = (part: ColumnPart<Bytes>) => {
    keeper.add(part.rows);
    writer.add(part);
    guardedCells += part.guardedCells;
    // Only the parent's chosen values reach the output, so its other columns do not matter.
    if (isParentMisread && part.rows.some(({ added }) => looksMisread(added))) misread ??= "parent";
  };
  try {
    for await (const { text, share } of piecesOf(table, encoding)) {
      hasMark ??= text.startsWith(BYTE_ORDER_MARK);
      if (table instanceof File && looksMisread(text)) misread = "table";
      take(adder.push(text));
      yield share;
    }
    const last = adder.end();
    take(last);
    const files = await writer.finish();
    if (!files) return { obstacle: "noRoom" };
    const { notes } = last;
    return { ...keeper.finish(), files, hasMark: hasMark ?? false, misread, guardedCells, notes };
  } finally {
    adder.cancel();
  }
}
