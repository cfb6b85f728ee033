import type { GenerateOptions, IdFormat } from "idloupe";
import { refuseAny, refuseExtra } from "./arity";
import { cutInto } from "./block";
import { Lane } from "./lanes";
import { boundary } from "./load";
import { quickNamedUuid } from "./quick";
import { countKeys, guarded, snapshot } from "./values";

const ulids = new Lane("ulid");
const monotonicUlids = new Lane("ulid", { monotonic: true });
const v4s = new Lane("uuid");
const v7s = new Lane("uuid", { version: 7 });
const defaultLanes = new Map<unknown, Lane>([
  ["ulid", ulids],
  ["uuid", v4s],
  ["nanoid", new Lane("nanoid")],
]);

export function ulid(first?: never, second?: never): string {
  if (first !== undefined || second !== undefined)
    refuseAny("ulid", first, second, '"ulid", { time }');
  return ulids.next();
}

export function uuidv4(first?: never, second?: never): string {
  if (first !== undefined || second !== undefined)
    refuseAny("uuidv4", first, second, '"uuid", { random }');
  return v4s.next();
}

export function uuidv7(first?: never, second?: never): string {
  if (first !== undefined || second !== undefined)
    refuseAny("uuidv7", first, second, '"uuid", { version: 7, time }');
  return v7s.nextV7();
}

/** The lane or the answer for the requests that people make in a loop. */
function shortCut(format: unknown, options: GenerateOptions): Lane | string | undefined {
  const count = countKeys(options);
  if (count === 0) return defaultLanes.get(format);
  if (format === "ulid")
    return count === 1 && options.monotonic === true ? monotonicUlids : undefined;
  if (format !== "uuid" || count < 0) return undefined;
  const { version } = options;
  if (count === 1 && version === 4) return v4s;
  if (count === 1 && version === 7) return v7s;
  const isByte = typeof version === "number" && version === (version & 0xff);
  return count === 3 && isByte
    ? quickNamedUuid(version, options.namespace, options.name)
    : undefined;
}

/** Any other request may continue a lane's order. */
function settleLanes(): void {
  monotonicUlids.settle();
  v7s.settle();
}

export function resetOrder(...extra: unknown[]): void {
  // `afterEach(resetOrder)` passes the test's context, which is a function or of a class of its own.
  const [first] = extra;
  const isContext = Object(first) === first && guarded(() => countKeys(first)) < 0;
  if (!isContext) refuseExtra("resetOrder", 0, extra);
  settleLanes();
  boundary().call("resetOrder", []);
  resetOrder.calls++;
}
/** For `idloupe/uuid`, which keeps orders in generators. It is no part of the API. */
resetOrder.calls = 0;

export function generate(format: IdFormat, options?: GenerateOptions, ...extra: never[]): string {
  if (extra.length > 0) refuseExtra("generate", 2, extra);
  let quick: Lane | string | undefined;
  try {
    quick = shortCut(format, options as GenerateOptions);
  } catch {
    // A getter threw, or the module is not ready. The general call says which.
  }
  if (quick !== undefined) return typeof quick === "string" ? quick : quick.next();
  const request = [format, options].map(snapshot);
  const now = Date.now();
  settleLanes();
  const go = boundary();
  return go.text(go.call("generate", request, now));
}

export function generateMany(format: IdFormat, count: number, options?: GenerateOptions): string[] {
  const request = [format, count, options].map(snapshot);
  const now = Date.now();
  settleLanes();
  const go = boundary();
  let length = go.call("startBatch", request, now);
  const ids = new Array<string>(count);
  for (let made = 0; made < count; ) {
    made = cutInto(ids, made, go.text(length), go.count, go.number === 1);
    if (made < count) length = go.run(go.exports.nextBlock, now);
  }
  return ids;
}
