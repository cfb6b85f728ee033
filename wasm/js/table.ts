import type * as Api from "idloupe";
import { askJson } from "./ask";
import { failure, IdError } from "./errors";
import { Job } from "./job";
import { Pieces } from "./pieces";
import { asBytes, asString, PartBuilder, type TextKind } from "./table-part";
import { guarded, withUnsetSecretEmpty } from "./values";

/** A preview reads only the start, so no more than this is worth copying unless the rows are huge. */
const PREVIEWED = 1 << 20;
const LONGEST_PREVIEWED = 1 << 26;
const ROWS_TO_TELL = 3;
/** What a first row may seem to be when it is only longer than the preview. */
const CUT_SHORT = ["open_quote", "broken_json"];

export const previewTable: typeof Api.previewTable = (csv, options) => {
  const preview = (length: number): Api.TablePreview =>
    askJson("previewTable", [typeof csv === "string" ? csv.substring(0, length) : csv, options]);
  if (typeof csv !== "string" || csv.length <= PREVIEWED) return preview(PREVIEWED);
  try {
    const start = preview(PREVIEWED);
    if (start.rows.length > ROWS_TO_TELL) return start;
  } catch (error) {
    if (!(error instanceof IdError) || !CUT_SHORT.includes(error.reason)) throw error;
  }
  return preview(LONGEST_PREVIEWED);
};

type Steps = ReturnType<typeof Api.addColumnInSteps>;

/** Only a public ID needs the guard: `add: "id"` has `key` to say that a secret was meant. */
function forGo(options: Api.ColumnOptions): Api.ColumnOptions {
  const isPublic = guarded(() => options?.add === "encode" || options?.add === "decode");
  return isPublic ? withUnsetSecretEmpty(options) : options;
}

function* steps(job: Job, takeRows?: (rows: Api.ColumnRow[]) => void): Steps {
  const builder = new PartBuilder(asString);
  try {
    for (;;) {
      yield builder.progress;
      const { notes } = builder.step(job, takeRows);
      if (notes) return { ...builder.finish(), notes };
    }
  } finally {
    job.close();
  }
}

export const addColumnInSteps: typeof Api.addColumnInSteps = (csv, options, takeRows) => {
  if (takeRows !== undefined && typeof takeRows !== "function") throw failure("not_a_function");
  const running = steps(new Job("openTable", [csv, forGo(options)]), takeRows);
  // A generator that has not started skips its `finally` on `return()`.
  running.next();
  return running;
};

export const addColumn: typeof Api.addColumn = (csv, options) => {
  const running = addColumnInSteps(csv, options);
  for (;;) {
    const step = running.next();
    if (step.done) return step.value;
  }
};

export function createColumnAdder(options: Api.ColumnOptions): Api.ColumnAdder<unknown> {
  const job = new Job("openTableStream", [forGo(options)]);
  const kind: TextKind<unknown> = job.reply === "true" ? asBytes : asString;
  const pieces = new Pieces();
  function send(texts: Iterable<string>, last: boolean): Api.ColumnResult<unknown> {
    const builder = new PartBuilder(kind);
    let notes: Api.Note[] = [];
    try {
      for (const text of texts) {
        job.step("feedTable", text, last);
        for (let ready = true; ready; ) ({ ready, notes = [] } = builder.step(job));
      }
      return { ...builder.finish(), notes };
    } catch (error) {
      job.close();
      throw error;
    }
  }
  return {
    push(text) {
      const { notes: _, ...part } = send(pieces.of(text), false);
      return part;
    },
    end() {
      const result = send([pieces.pending], true);
      job.close();
      return result;
    },
    cancel: job.close,
  };
}
