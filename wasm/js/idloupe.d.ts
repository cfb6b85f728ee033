/** Make, read and convert identifiers. Every function is synchronous. Outside Node, `init` comes first. */

export type IdFormat =
  | "ulid"
  | "uuid"
  | "ksuid"
  | "typeid"
  | "objectid"
  | "xid"
  | "snowflake"
  | "nanoid"
  | "tsid"
  | "tid"
  | "pushid"
  | "scru128"
  | "scru64"
  | "timeflake"
  | "flake"
  | "nano64"
  | "xray"
  | "simpleflake"
  /** An API key with a prefix and a check, in the shape of GitHub's. */
  | "token"
  /** The format that the option `layout` describes. It is not in `catalog()`. */
  | "custom"
  | ReadOnlyFormat;
/** Formats that `generate` refuses. */
export type ReadOnlyFormat =
  | "unixtime"
  | "cuid"
  | "cuid2"
  | "datadog"
  | "traceparent"
  | "redis"
  | "stripe"
  | "relay"
  | "sqids"
  | "hashids"
  | "hash"
  | "elasticsearch"
  | "slack"
  | "gmail"
  | "uniqid"
  | "github"
  | "spotify"
  | "salesforce"
  | "upid"
  | "comb";
export type RadixEncoding =
  "base62" | "base62-lower" | "base58" | "flickr58" | "base57" | "base36" | "crockford32" | "radix";
export type BlockEncoding = "hex" | "base64" | "base64url";
export type Encoding = RadixEncoding | BlockEncoding;
export type Format = IdFormat | Encoding;
/** A way to write an ID's value: what `convert` goes to and from. */
export type Form =
  Format | "integer" | "guid-bytes" | "mysql-swapped" | "mongo-java" | "java-longs";
export type Dialect =
  | "twitter"
  | "discord"
  | "instagram"
  | "sonyflake"
  | "mastodon"
  | "linkedin"
  | "tiktok"
  | "tsid"
  | "sonyflake2";
export type Database =
  "postgresql" | "mysql" | "sqlite" | "sqlserver" | "mongodb" | "duckdb" | "spark";
/** How a column keeps its IDs. `swapped` is MySQL's `UUID_TO_BIN(id, 1)`. */
export type Storage = "native" | "text" | "binary" | "swapped";
/** Unix milliseconds, a `Date`, or text that `readDate` takes. Text without a zone is in `timeZone`. */
export type TimeInput = number | Date | string;

export type ErrorCode =
  | "invalid_length"
  | "invalid_character"
  | "invalid_check"
  | "overflow"
  | "invalid_option"
  | "too_large"
  | "unrecognized"
  | "ambiguous"
  | "no_randomness"
  | "not_initialized"
  | "load_failed";

/** The figures in a message, by name, so that a page can say it in another language. */
export type Details = Record<string, string | number | string[]>;

/** An error as plain data. */
export interface Problem {
  code: ErrorCode;
  /** Which message this is: finer than `code`, and the key to translate by. */
  reason: string;
  message: string;
  /** Where the bad character is, in UTF-16 units. */
  offset?: number;
  details: Details;
  /** For text in no known format, the error of the format that came closest. */
  nearest?: Problem;
}

/** Every failure. The next call always works. */
export declare class IdError extends Error implements Problem {
  constructor(problem: Problem, options?: { cause?: unknown });
  readonly code: ErrorCode;
  readonly reason: string;
  readonly offset?: number;
  readonly details: Details;
  readonly nearest?: Problem;
  toJSON(): Problem;
}

/** A repair that was made, or a doubt about a result. `code` is the key to translate by. */
export interface Note {
  code: string;
  message: string;
  details: Details;
}

export declare const NIL: "00000000-0000-0000-0000-000000000000";
export declare const MAX: "ffffffff-ffff-ffff-ffff-ffffffffffff";

/** Bytes in a buffer of their own. Before TypeScript 5.7, `Uint8Array<ArrayBuffer>` cannot be written. */
export type Bytes = ReturnType<typeof Uint8Array.of>;

/** An instance of the host's class, or `Otherwise` in a project that has no types for it. */
export type InstanceIn<Scope, Name extends string, Otherwise> =
  Scope extends Record<Name, { prototype: infer Instance }> ? Instance : Otherwise;

/** A `WebAssembly.Module`. */
export type WasmModule = typeof globalThis extends { WebAssembly: infer Scope }
  ? InstanceIn<Scope, "Module", object>
  : object;

export type WasmSource =
  | string
  | InstanceIn<typeof globalThis, "URL", never>
  | InstanceIn<typeof globalThis, "Response", never>
  | ArrayBuffer
  | Uint8Array
  | WasmModule;

export interface InitOptions {
  /** Default: `idloupe.wasm` beside this module. */
  wasm?: WasmSource | PromiseLike<WasmSource>;
}

/** Loads the module. A second call shares the first one's result; a failed call can be retried. */
export declare function init(options?: InitOptions): Promise<void>;
/** The compiled module, to post to a worker for its own `init({ wasm })`. */
export declare function wasmModule(): WasmModule;

export interface StyleOptions {
  /** For `hex`, and the formats that ignore case. */
  case?: "lower" | "upper";
  /** UUID. Default true. */
  hyphens?: boolean;
  /** UUID: `{...}` or `urn:uuid:...`. */
  wrap?: "braces" | "urn";
}

export interface LayoutOptions {
  /**
   * A format of your own, in one line: `"time:41 node:10 counter:12 epoch=2020-01-01"`. A function
   * that takes a format's name takes this with the name `"custom"`.
   */
  layout?: string;
}

export interface SnowflakeOptions extends LayoutOptions {
  dialect?: Dialect;
  /** Unix milliseconds; overrides the dialect's. With no dialect, the layout is Twitter's. */
  epoch?: number;
}

export interface GenerateOptions extends StyleOptions, SnowflakeOptions, DateOptions {
  /** UUID. Default 4. */
  version?: 1 | 3 | 4 | 5 | 6 | 7 | 8;
  /** Default: `Date.now()`. Refused by a format that holds no time. */
  time?: TimeInput;
  /** Each ID is greater than the one before. */
  monotonic?: boolean;
  /** 0 to 2^64-1: a repeatable, guessable list, for ULID, UUID v4 and v7, and TypeID. */
  seed?: bigint | number | string;
  /** The exact bytes to use: 10 for a ULID, 16 for a UUID or TypeID. */
  random?: Uint8Array;
  /** v3, v5, v8: `"dns"`, `"url"`, `"oid"`, `"x500"`, `"none"` or any UUID, as text or bytes. */
  namespace?: string | Uint8Array;
  name?: string | Uint8Array;
  /** v1, v6: six bytes. Default: random for each ID. */
  node?: Uint8Array;
  /** v1, v6: 0 to 16383. Default: random for each ID. */
  clockSequence?: number;
  /** TypeID. Also a token, where it ends in `_` and is `key_` by default. */
  prefix?: string;
  /** Snowflake, TID, Flake and layouts: the bits that stand for the machine. Default: random. */
  machine?: number;
  /** NanoID. Default 21. */
  size?: number;
  /** NanoID: any distinct Unicode characters. */
  alphabet?: string;
}

export declare function ulid(): string;
export declare function uuidv4(): string;
export declare function uuidv7(): string;
export declare function generate(format: IdFormat, options?: GenerateOptions): string;
export declare function generateMany(
  format: IdFormat,
  count: number,
  options?: GenerateOptions,
): string[];

/** Forgets the order of the functions above, so that after a faked clock IDs hold the real time again. */
export declare function resetOrder(): void;

export interface GeneratorOptions extends GenerateOptions {
  /** Unix milliseconds or a `Date`, in place of `Date.now()`. */
  clock?: () => number | Date;
}

export interface IdGenerator<Id extends string = string> {
  next(time?: TimeInput): Id;
  take(count: number, time?: TimeInput): Id[];
}

/** A TypeID with that prefix: `TypeId<"user">` is `user_${string}`. */
export type TypeId<Prefix extends string> = "" extends Prefix ? string : `${Prefix}_${string}`;

/** Makes IDs with an order, a clock and a place in a seed's list that are all its own. */
export declare function createGenerator<Prefix extends string>(
  format: "typeid",
  options: GeneratorOptions & { prefix: Prefix },
): IdGenerator<TypeId<Prefix>>;
export declare function createGenerator(format: IdFormat, options?: GeneratorOptions): IdGenerator;

/** For an integer in a radix encoding. */
export interface PublicIdOptions {
  /** Text before the digits, which decoding insists on. With `secret`, another prefix gives unrelated digits. */
  prefix?: string;
  /**
   * Enciphers the digits with FF1, so that IDs cannot be counted. It is no access check.
   * `secret: undefined`, which is what an unset environment variable gives, is refused.
   */
  secret?: string;
  /** Pads to this many digits, which decoding insists on. With `secret`, the default holds 64 bits. */
  width?: number;
  /** Appends characters that catch a typing slip. `"mod37"` is for `crockford32`. */
  check?: "crc32" | "mod37";
}

export interface CodecOptions extends PublicIdOptions {
  /** A radix encoding's digits in order, or a NanoID's characters. */
  alphabet?: string;
  /** Default `"keep"`: one zero digit per leading zero byte. */
  leadingZeros?: "keep" | "drop";
  /** A TypeID's or a public ID's: the prefix to write, or to insist on. */
  prefix?: string;
  /** NanoID. Default 21. */
  size?: number;
}

export interface EncodeOptions extends CodecOptions, StyleOptions, SnowflakeOptions {}

export interface DecodeOptions extends CodecOptions, SnowflakeOptions {
  /** Radix: the plain number, as exactly this many bytes. */
  length?: number;
  /** Hashids. */
  salt?: string;
}

export interface ValidOptions extends DecodeOptions {
  /** UUID: only this version, in the variant of RFC 9562. */
  version?: 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;
}

/** Writes bytes or an integer as text. An encoding also takes a string, as UTF-8. */
export declare function encode(
  format: Format,
  value: Uint8Array | bigint | string,
  options?: EncodeOptions,
): string;
/** Strict: nothing is repaired. */
export declare function decode(format: Format, text: string, options?: DecodeOptions): Bytes;
export declare function decodeInteger(
  format: Format,
  text: string,
  options?: DecodeOptions,
): bigint;
/** Whether `decode` would take the text. A wrong type or option still throws. */
export declare function isValid(format: Format, text: string, options?: ValidOptions): boolean;

export interface Time {
  unixMs: number;
  iso: string;
}

export interface Field {
  /** As in the format's own specification. */
  name: string;
  /** In bits, from the top. */
  offset: number;
  bits: number;
  hex: string;
  /** In decimal. */
  value: string;
}

export type Role =
  "time" | "version" | "variant" | "random" | "hash" | "counter" | "node" | "other";

/**
 * `certain`: nothing else looks like this, or you or a link said so. `likely`: the shape fits, and
 * its time or version is plausible. `possible`: only the shape fits.
 */
export type Confidence = "certain" | "likely" | "possible";

/** A piece of an ID that is text or a number, and not bits. */
export interface Part {
  name: string;
  text: string;
}

export interface Reading {
  format: IdFormat;
  confidence: Confidence;
  /** Why it is that sure. */
  reason: Note;
  canonical: string;
  hex: string;
  /** The form that the text was in, when that is not `format` itself. */
  from?: Form;
  version?: number;
  variant?: "rfc9562" | "ncs" | "microsoft" | "future";
  special?: "nil" | "max";
  time?: Time;
  clockSequence?: number;
  node?: string;
  /** A TypeID's or a Stripe ID's, or the word that stood before the ID. */
  prefix?: string;
  dialect?: Dialect;
  /** Every bit once, from the top. Empty for a format that has only `parts`. */
  fields: Field[];
  parts: Part[];
  /** What each field is for, by its name. */
  roles: Record<string, Role>;
  notes: Note[];
}

export interface ReadOptions extends SnowflakeOptions {
  /** The form that the text is in. */
  from?: Form;
  /** Read the bits of a UUID or a TypeID as a ULID. */
  as?: "ulid";
  /** With `from`: the digits of a radix encoding, a NanoID, Sqids or Hashids. */
  alphabet?: string;
  /** With `from: "hashids"`. */
  salt?: string;
  /** With `from: "nanoid"`. */
  size?: number;
}

export interface ConvertOptions extends ReadOptions, StyleOptions {
  /** To `typeid`. */
  prefix?: string;
  /** To `uuid`: reorder the time of a v1 or a v6. */
  version?: 1 | 6;
}

/** Every reading of the text, likeliest first. Forgiving; each repair is in `notes`. */
export declare function inspect(text: string, options?: ReadOptions): Reading[];
/** For text with no reading, the formats that it is near, each with the error that it gives. */
export declare function explain(text: string): { format: IdFormat; error: IdError }[];
/** Unix milliseconds, rounded down, or `null` for an ID that holds no time. */
export declare function timeOf(text: string, options?: ReadOptions): number | null;
export declare function convert(text: string, to: Form, options?: ConvertOptions): string;
/** The value in every form that can hold it. `version` marks a v1 rewritten as a v6, or back. */
export declare function forms(
  text: string,
  options?: ReadOptions,
): { form: Form; version?: 1 | 6; text: string }[];

export interface DateOptions {
  /** Settles `04/05/2024`. */
  dateOrder?: "day-first" | "month-first";
  /** An IANA name, or an offset such as `+05:30`, for dates that carry no zone. Default UTC. */
  timeZone?: string;
}

/** Reads a date as `time` does. `notes` say what was assumed: the unit, the order, UTC. */
export declare function readDate(text: string, options?: DateOptions): Time & { notes: Note[] };
/** ISO 8601 to the millisecond: in UTC, or with `timeZone` as local time and its offset. */
export declare function writeDate(time: TimeInput, options?: DateOptions): string;

export interface BoundsOptions extends StyleOptions, SnowflakeOptions, DateOptions {
  /** UUID. Default 7. */
  version?: 6 | 7;
  /** UUID: the column holds ULIDs. */
  as?: "ulid";
  prefix?: string;
}

export interface Bounds {
  min: string;
  max: string;
}

/** The lowest and highest ID of a time range, ends included. A bare date as `to` ends its day. */
export declare function bounds(
  format: IdFormat,
  from: TimeInput,
  to: TimeInput,
  options?: BoundsOptions,
): Bounds;

export interface QueryOptions extends Omit<BoundsOptions, "version"> {
  /** UUID. Default 7, or 1 with `storage: "swapped"`. */
  version?: 1 | 6 | 7;
  /** Default: the usual one for the format and the database, which a note names. */
  storage?: Storage;
  /** Default `"postgresql"`. */
  database?: Database;
  /** Default `id`, or `_id` for MongoDB. Always quoted; `orders.id` is a table and its column. */
  column?: string;
}

/** `bounds` with a `WHERE` clause or MongoDB filter. `from` and `to` are the instants that it used. */
export declare function rangeQuery(
  format: IdFormat,
  from: TimeInput,
  to: TimeInput,
  options?: QueryOptions,
): Bounds & { query: string; from: Time; to: Time; notes: Note[] };

/**
 * Two SQL expressions for the time in each row's ID, for any database but SQL Server and MongoDB.
 * A row that is NULL, no such ID, or a UUID of another `version` gives NULL.
 */
export declare function timeQuery(
  format: IdFormat,
  options?: QueryOptions,
): { unixMs: string; timestamp: string; notes: Note[] };

export interface ScanOptions extends SnowflakeOptions {
  /** Default: those that `catalog` marks `scannedByDefault`, and what `dialect`, `epoch` or `layout` gives. */
  formats?: IdFormat[];
  /** Finds only this value, or any of up to 1,000, in every form that `forms` gives. Not with `formats`. */
  id?: string | readonly string[];
  /** The form that `id` is given in. Default: worked out. */
  from?: Form;
  /** The UUIDs and TypeIDs hold ULIDs, so take their times as such. */
  as?: "ulid";
  /** Gives tokens whole. By default, stars stand for all but the prefix and the last four characters. */
  reveal?: boolean;
}

export interface Match {
  format: IdFormat;
  /** With `id`: how `text` writes it. `format` and `unixMs` are then those of the ID that was given. */
  form?: Form;
  text: string;
  /** In UTF-16 units. */
  offset: number;
  /** Counts from 1. */
  line: number;
  unixMs: number | null;
}

export interface Scanner {
  /** The IDs that this piece completes. Pieces may be cut anywhere. */
  push(text: string): Match[];
  /** The IDs still held back. */
  end(): Match[];
}

/** The IDs in a text, in order of appearance. */
export declare function scan(text: string, options?: ScanOptions): Match[];
/** `scan` for a stream of any length. Offsets and lines count from the start of the stream. */
export declare function createScanner(options?: ScanOptions): Scanner;

export interface TableOptions extends LayoutOptions {
  /** Default: the one that the file uses. */
  separator?: "," | ";" | "\t" | "|";
  /** Whether the table has a header row. Default: yes, unless its first row holds an ID or a date. */
  header?: boolean;
  /** How many rows, not counting blank ones, stand above the table. Default: those that look like titles. */
  titleRows?: number;
  /** False for a table in which a quote is an ordinary character. */
  quotes?: boolean;
  /** How a quote is written within a quoted cell: `\"` or `""`. Default: as the first rows have it. */
  escape?: "backslash" | "doubled";
}

export interface PreviewOptions extends TableOptions {
  /** The name of the parent table or its file, which says which foreign key points at it. */
  parentName?: string;
}

/** The position of the one column that clearly fits each use. Where none does, or several, ask the user. */
export interface ColumnFits {
  /** IDs to convert, and IDs to take the time of. */
  id?: number;
  timedId?: number;
  /** When each row was made. */
  date?: number;
  /** The table's own key, the key that is to replace it, and the foreign key for `parentName`. */
  key?: number;
  newKey?: number;
  foreignKey?: number;
}

export interface TablePreview {
  separator: string;
  header: boolean;
  /** The header's cells, or empty strings when there is none. In JSON, paths such as `user.id`. */
  columns: string[];
  /** The first few data rows. */
  rows: string[][];
  fits: ColumnFits;
  notes: Note[];
}

export interface ColumnOptions
  extends TableOptions,
    Omit<ConvertOptions, "version">,
    DateOptions,
    PublicIdOptions {
  /** The column to read: its header or JSON path, or its position counted from 0. Default: the only one. */
  column?: string | number;
  /**
   * Another form of each ID (`to`), its time, a new ID (`format`) for each date, a parent's `value`,
   * each integer's public ID (`to` a radix encoding), or each public ID's integer (`from` one).
   */
  add: "form" | "time" | "id" | "lookup" | "encode" | "decode";
  /** With `add: "id"` and `secret`, the column to make each ID from. With `"lookup"`, the parent's key. */
  key?: string | number;
  /** Makes ULIDs, UUIDs and TypeIDs the same on every run, or enciphers public IDs. */
  secret?: string;
  /** With `secret`: lets rows with the same key and date share an ID. Otherwise the second is a bad row. */
  allowRepeats?: boolean;
  /** With `add: "lookup"`: the parent table, and the column of it to put beside each foreign key. */
  table?: string;
  value?: string | number;
  to?: Form;
  format?: IdFormat;
  /** UUID. With `add: "id"` the default is 7. */
  version?: 1 | 6 | 7;
  /** Snowflake, with `add: "id"`. */
  machine?: number;
  /** The new column's header. */
  title?: string;
}

export interface ColumnRow {
  /** Where the row starts in the input, counted from 1. */
  line: number;
  cell: string;
  /** Empty for a bad or an empty cell. */
  added: string;
  /** How many blank rows stand just above this one, if any do. */
  blankBefore?: number;
  problem?: Problem;
}

/** The rows that one piece of a table completed, as text and one by one. */
export interface ColumnPart<Text = string> {
  /** Safe to open in a spreadsheet: a cell that it could compute or call gains a `'`. */
  csv: Text;
  /** No cell is changed: for loading into a database. */
  exactCsv: Text;
  /** How many cells differ between the two. */
  guardedCells: number;
  /** The data rows, in order. */
  rows: ColumnRow[];
  /** How many of `rows` have a problem. */
  badCells: number;
}

export interface ColumnResult<Text = string> extends ColumnPart<Text> {
  notes: Note[];
}

export interface ColumnAdder<Text = string> {
  /** Takes the next piece, cut anywhere. The first rows come once there are enough to tell the layout. */
  push(text: string): ColumnPart<Text>;
  /** The rows still held back, and the notes on the whole table. */
  end(): ColumnResult<Text>;
  /** Frees an unfinished job. */
  cancel(): void;
}

/** How a table is laid out, for picking a column. The start of a long file is enough. */
export declare function previewTable(csv: string, options?: PreviewOptions): TablePreview;
/** Adds a column beside the chosen one. Every row comes out. */
export declare function addColumn(csv: string, options: ColumnOptions): ColumnResult;
/**
 * `addColumn` in short steps, each yielding the share done, from 0 to 1. `return()` cancels.
 * With `takeRows`, each step's rows go there and not into the result, which saves memory.
 */
export declare function addColumnInSteps(
  csv: string,
  options: ColumnOptions,
  takeRows?: (rows: ColumnRow[]) => void,
): Generator<number, ColumnResult, void>;
/** With `bytes`, the text comes as UTF-8, which is quicker to save. */
export declare function createColumnAdder(
  options: ColumnOptions & { bytes: true },
): ColumnAdder<Bytes>;
/** `addColumn` for a table of any length. An error ends the job. */
export declare function createColumnAdder(options: ColumnOptions): ColumnAdder;
/** Writes rows as comma-separated text, safe to open in a spreadsheet unless `exact`. */
export declare function toCsv(rows: string[][], options?: { exact?: boolean }): string;

/** For how long IDs are small enough for a type: always, never, or until a time. */
export type Fit = boolean | Time;

export type LayoutRole = "time" | "node" | "counter" | "random" | "other";
export type LayoutSetting = "epoch" | "tick" | "text" | "alphabet" | "width" | "prefix";

/** What a format can hold, whatever any one ID does. */
export interface Design {
  /** One such ID, which is the same every time. */
  example: Reading;
  /** How many characters an ID has. */
  shortest: number;
  longest: number;
  /** Whether a range of time is a range of IDs. */
  sorts: boolean;
  /** The times that its fields hold. */
  clock?: { first: Time; last: Time; tickNs: number };
  /** The bits that `machine` sets. */
  machineBits: number;
  /** The bits that are drawn at random: for each ID, or for each tick where they also count. */
  randomBits: number;
  /** The bits that number one maker's IDs within a tick. */
  countingBits: number;
  /** Whether the value fits a signed 64-bit column, and a JavaScript number. */
  fitsSigned64: Fit;
  fitsNumber: Fit;
  /** The line that describes it, and that line's words, if a layout can. A default is left out. */
  layout?: {
    line: string;
    fields: { role: LayoutRole; bits: number; name: string }[];
    settings: Partial<Record<LayoutSetting, string>>;
  };
  notes: Note[];
}

/** The design of the IDs that `generate` would make with these options, or of a read-only format. */
export declare function describe(format: IdFormat, options?: GenerateOptions): Design;

/** An ID and roughly when it was made. */
export interface Sample {
  id: string | bigint | number;
  time: TimeInput;
}

export interface DiscoverOptions extends DateOptions {
  /** The form of the IDs: `integer`, the default, `hex`, `base64url` or a radix encoding. */
  from?: Form;
  alphabet?: string;
}

export interface Discovery {
  layout: string;
  /** The widest gap between a sample's date and the time that the layout gives it, outliers aside. */
  errorMs: number;
  /** How far the true epoch, and so every time that the layout gives, may be from this one. */
  epochErrorMs: number;
  dialect?: Dialect;
  /** `likely` where chance is ruled out and no other layout comes close. */
  confidence: Exclude<Confidence, "certain">;
  /** The places of samples that lie far off what the others agree on. */
  outliers: number[];
}

/**
 * The layouts that fit two or more samples, best first, or none where no clock does. Samples too
 * close together to tell fail as `ambiguous`.
 */
export declare function discover(samples: Sample[], options?: DiscoverOptions): Discovery[];
/** Reads an ID and a date from each line. `value` is the ID in decimal, and `notes` are about the date. */
export declare function readSamples(
  text: string,
  options?: DiscoverOptions,
): { id: string; time: string; line: number; unixMs: number; value: string; notes: Note[] }[];

export interface AuditOptions extends TableOptions, ReadOptions {
  /** In a table, the column to read: its header, or its position counted from 0. */
  column?: string | number;
  /** The list is in the order in which its IDs were made. */
  ordered?: boolean;
}

export type FindingCode =
  | "unreadable"
  | "rounded"
  | "clamped"
  | "byte_order"
  | "wrong_unit"
  | "replayed"
  | "biased"
  | "repeated"
  | "case_collision"
  | "guessable"
  | "mac_address"
  | "time_outlier"
  | "clock_back"
  | "mixed"
  | "skewed";

export interface Finding {
  code: FindingCode;
  level: "fault" | "warning" | "info";
  /** `seen` and then `advice`, in English. `details` are those of `seen`. */
  message: string;
  details: Details;
  count: number;
  /** Up to five. A secret in one is masked. */
  examples: { line: number; text: string }[];
  seen: Note;
  /** The usual cause, and what to do. */
  advice: Note;
}

export interface AuditKind {
  format: IdFormat | "integer" | "text";
  version?: number;
  dialect?: Dialect;
  from?: Form;
  count: number;
}

export interface AuditReport {
  /** The cells that are not empty or NULL, and the different IDs among them. */
  count: number;
  distinct: number;
  /** Commonest first. */
  kinds: AuditKind[];
  time?: { first: Time; last: Time };
  /** The IDs in equal steps of time, less the outliers. */
  timeline?: { first: Time; last: Time; counts: number[] };
  /** Worst first. */
  findings: Finding[];
  /** What this list was too small or too plain to show. */
  untested: { code: FindingCode; message: string; why: Note }[];
  /** Of the commonest kind's `count` IDs, how many have each bit set, from the top. */
  bits?: {
    count: number;
    ones: number[];
    fields: { name: string; offset: number; bits: number; role: Role }[];
  };
  /** The machines or processes that the commonest kind names, and up to 24 of them. */
  nodes?: { distinct: number; busiest: { name: string; count: number }[] };
  /** What was assumed about a table. */
  notes: Note[];
}

export interface Auditor {
  /** Takes the next piece, cut anywhere. */
  push(text: string): void;
  end(): AuditReport;
  /** Frees an unfinished audit. */
  cancel(): void;
}

/** Checks one ID a line, or a table's column. To pass shows only that these checks found nothing. */
export declare function audit(text: string, options?: AuditOptions): AuditReport;
/** `audit` for a stream of up to ten million IDs. */
export declare function createAuditor(options?: AuditOptions): Auditor;

/** The chance that `count` IDs of `bits` random bits hold a repeat. */
export declare function collisionOdds(bits: number, count: number): number;
/** How many IDs of `bits` random bits give that chance of a repeat. */
export declare function collisionCount(bits: number, odds: number): number;

export interface CatalogFormat {
  name: IdFormat;
  title: string;
  example: string;
  /** The address of its makers' description. */
  source: string;
  holdsTime: boolean;
  /** Whether `bounds`, `rangeQuery` and `timeQuery` take it. */
  sorts: boolean;
  /** Whether `generate` takes it. */
  canMake: boolean;
  /** Whether it has a shape that `scan` can find. */
  canScan: boolean;
  scannedByDefault: boolean;
  /** Whether `inspect` tries it without `from`. */
  detected: boolean;
  /** It is text and no number, so its bytes are its characters and it has no other forms. */
  isText: boolean;
  /** The names of the options that it takes in `decode`, `encode`, `generate` and `bounds`. */
  options: { read: string[]; write: string[]; generate: string[]; bounds: string[] };
  dialects: { name: Dialect; example: string; source: string }[];
}

export interface Catalog {
  formats: CatalogFormat[];
  /** `alphabet` is absent for `radix` and the block encodings. */
  encodings: { name: Encoding; alphabet?: string }[];
  forms: Form[];
  dialects: Dialect[];
  databases: Database[];
  /** Every option. `type` is how it is written as text, and `choices` is empty for one that takes any value. */
  options: { name: string; type: string; usage: string; choices: string[] }[];
  storages: Storage[];
  /** What a layout's fields can be for, and the values of its setting `text`. */
  layouts: { roles: LayoutRole[]; texts: string[] };
  limits: {
    count: number;
    radixBytes: number;
    textBytes: number;
    parentBytes: number;
    pasteCharacters: number;
  };
}

/** What the module knows, for filling menus. */
export declare function catalog(): Catalog;
