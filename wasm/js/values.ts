import { failure } from "./errors";

// A caller's objects can run code when they are read: getters, proxies, subclasses. That code may
// throw or call this module, so all of it runs here, before anything is written to the request.

/** An object's keys and values, alternating. Those whose value is undefined are left out. */
export class Entries {
  readonly items: unknown[] = [];
}

/** A value of a type that no function takes. */
export class Foreign {
  readonly type: string;
  constructor(type: string) {
    this.type = type;
  }
}

/** A time that was given as a `Date`. */
export class Instant {
  readonly unixMs: number;
  constructor(unixMs: number) {
    this.unixMs = unixMs;
  }
}

// The built-in getters see the true type and length, in any realm, whatever a subclass claims.
const typedArray: object = Object.getPrototypeOf(Uint8Array.prototype);
const getter = <T>(key: PropertyKey): ((this: unknown) => T) =>
  Object.getOwnPropertyDescriptor(typedArray, key)?.get as () => T;
const typedArrayName = getter<string | undefined>(Symbol.toStringTag);
export const byteCount = getter<number>("length");

/** The built-in name of a value's type, which holds across realms: "Date", "Response". */
export const typeOf = (value: unknown): string =>
  Object.prototype.toString.call(value).slice(8, -1);

export const isBytes = (value: unknown): value is Uint8Array =>
  typedArrayName.call(value) === "Uint8Array";

/** The most columns that a spreadsheet has. */
export const MOST_ITEMS = 16_384;
const DEEPEST = 2;

/** Copies an argument into plain data: a primitive, bytes, an array or one of the classes above. */
export function snapshot(value: unknown): unknown {
  return typeof value === "object" ? guarded(() => copy(value, 0)) : value;
}

/** Reads a caller's objects, and turns whatever they throw into an `IdError`. */
export function guarded<T>(read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw failure("unreadable_argument", cause);
  }
}

/**
 * An unset environment variable must be an error, and never give IDs that can be counted. Go refuses
 * an empty secret, but never hears of one that is undefined.
 */
export function withUnsetSecretEmpty<Options>(options: Options): Options {
  if (typeof options !== "object" || options === null) return options;
  return guarded(() =>
    "secret" in options && options.secret === undefined ? { ...options, secret: "" } : options,
  );
}

function copy(value: unknown, depth: number): unknown {
  if (typeof value !== "object") return value;
  if (value === null) return new Foreign("null");
  if (isBytes(value)) return value;
  if (Array.isArray(value)) {
    const { length } = value;
    if (depth >= DEEPEST || !(length <= MOST_ITEMS)) return new Foreign("such an array");
    const items: unknown[] = [];
    for (let i = 0; i < length; i++) items.push(copy(value[i], depth + 1));
    return items;
  }
  if (Object.getPrototypeOf(value) !== Object.prototype) {
    const type = typeOf(value);
    if (type === "Date") return new Instant(Date.prototype.getTime.call(value));
    if (type !== "Object") return new Foreign(type.slice(0, 40));
  }
  if (depth > 0) return new Foreign("object");
  const entries = new Entries();
  for (const key in value) {
    const item = (value as Record<string, unknown>)[key];
    if (item !== undefined) entries.items.push(key, copy(item, depth + 1));
  }
  return entries;
}

/** How many options are given, or -1 if they are not a plain object. */
export function countKeys(options: unknown): number {
  if (options === undefined) return 0;
  if (typeof options !== "object" || options?.constructor !== Object) return -1;
  let count = 0;
  for (const _ in options) count++;
  return count;
}
