import {
  convert,
  describe,
  type GenerateOptions,
  generateMany,
  type IdFormat,
  type LayoutOptions,
  type StyleOptions,
  timeOf,
} from "idloupe";
import { attempt } from "../core/outcome";

/** The most IDs that a page lists. The rest are only copied or downloaded. */
const MOST_LISTED = 50;
/** Restyling takes a call for each ID, and this many fit between two frames. */
export const RESTYLED_AT_ONCE = 1000;

/** This many take a few milliseconds, less than a worker needs to start. */
export const MADE_AT_ONCE = 10_000;
/** With fewer, the module keeps IDs apart by counting, and not by chance. */
const ENOUGH_RANDOM_BITS = 64;
/** IDs that are less far ahead of the clock are behind it before anyone can use them. */
const NOTICEABLY_AHEAD_MS = 1000;

export interface BatchRequest {
  format: IdFormat;
  count: number;
  options: GenerateOptions;
  /** Counting repeats takes as long as making the IDs, so it is done only where there may be some. */
  mayRepeat?: boolean;
}

/** A format of the user's own is written by its layout. */
export type Style = StyleOptions & LayoutOptions;

export interface Batch {
  count: number;
  listed: string[];
  /** Every ID, one a line: one string leaves a worker far faster than a million. */
  text: string;
  /** How many IDs equal an earlier one, if they were counted. */
  repeats?: number;
  /** The time in the last ID, if full ticks have pushed it ahead of the clock. */
  aheadTo?: number;
}

/** Whether only the module's memory of earlier IDs keeps these from repeating them. */
export function areCounted(format: IdFormat, { dialect, epoch, layout }: GenerateOptions): boolean {
  const design = attempt(() => describe(format, { dialect, epoch, layout })).value;
  if (!design || design.randomBits >= ENOUGH_RANDOM_BITS) return false;
  return design.countingBits > 0 || design.randomBits === 0;
}

/** One call makes them all, since a seed or an order at a chosen time holds only within a call. */
export function makeBatch(request: BatchRequest): Batch {
  return checked(generateMany(request.format, request.count, request.options), request);
}

/** `makeBatch` as a job. Counted IDs are made on the page's thread, so those on the clock come in steps. */
export function* makeLongBatch(request: BatchRequest) {
  const { format, count, options } = request;
  if (options.time !== undefined || !areCounted(format, options)) return makeBatch(request);
  const ids: string[] = [];
  while (ids.length < count) {
    ids.push(...generateMany(format, Math.min(MADE_AT_ONCE, count - ids.length), options));
    yield ids.length / count;
  }
  return checked(ids, request);
}

export function checked(ids: string[], { format, options, mayRepeat }: BatchRequest): Batch {
  const batch = batchOf(ids);
  if (mayRepeat) batch.repeats = ids.length - new Set(ids).size;
  const last = ids.at(-1);
  if (last && options.time === undefined && areCounted(format, options)) {
    const { epoch, layout } = options;
    const dialect = options.dialect ?? describe(format, options).example.dialect;
    const made = timeOf(last, { from: format, dialect, epoch, layout });
    if (made !== null && made - Date.now() > NOTICEABLY_AHEAD_MS) batch.aheadTo = made;
  }
  return batch;
}

export interface RestyleRequest {
  format: IdFormat;
  batch: Batch;
  style: Style;
}

/** The same IDs, written in another style. */
export function restyleBatch({ format, batch, style }: RestyleRequest): Batch {
  return batchOf(restyled(batch.text.split("\n"), format, style));
}

/** `restyleBatch` as a job with progress, since a million IDs take seconds. */
export function* restyleLongBatch({ format, batch, style }: RestyleRequest) {
  const ids = batch.text.split("\n");
  const done: string[] = [];
  while (done.length < ids.length) {
    done.push(...restyled(ids.slice(done.length, done.length + RESTYLED_AT_ONCE), format, style));
    yield done.length / ids.length;
  }
  return batchOf(done);
}

function restyled(ids: string[], format: IdFormat, style: Style): string[] {
  const options = { ...style, from: format };
  return ids.map((id) => convert(id, format, options));
}

export function batchOf(ids: string[]): Batch {
  return { count: ids.length, listed: ids.slice(0, MOST_LISTED), text: ids.join("\n") };
}
