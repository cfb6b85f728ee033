import type * as Api from "idloupe";
import { strict } from "./arity";
import * as auditing from "./audit";
import * as codec from "./codec";
import * as csv from "./csv";
import * as making from "./generate";
import * as generator from "./generator";
import * as layout from "./layout";
import * as load from "./load";
import * as read from "./read";
import * as scanning from "./scan";
import * as table from "./table";

// These are called in hot loops, so each checks its own arguments.
export { decode, encode, isValid } from "./codec";
export { IdError } from "./errors";
export { generate, resetOrder, ulid, uuidv4, uuidv7 } from "./generate";
export { timeOf } from "./read";

export const init = strict("init", load.init);
export const wasmModule = strict("wasmModule", load.wasmModule);
export const generateMany = strict("generateMany", making.generateMany);
export const createGenerator = strict("createGenerator", generator.createGenerator);
export const decodeInteger = strict("decodeInteger", codec.decodeInteger);
export const inspect = strict("inspect", read.inspect);
export const explain = strict("explain", read.explain);
export const convert = strict("convert", read.convert);
export const forms = strict("forms", read.forms);
export const readDate = strict("readDate", read.readDate);
export const writeDate = strict("writeDate", read.writeDate);
export const bounds = strict("bounds", read.bounds);
export const rangeQuery = strict("rangeQuery", read.rangeQuery);
export const timeQuery = strict("timeQuery", read.timeQuery);
export const collisionOdds = strict("collisionOdds", read.collisionOdds);
export const collisionCount = strict("collisionCount", read.collisionCount);
export const catalog = strict("catalog", read.catalog);
export const describe = strict("describe", layout.describe);
export const discover = strict("discover", layout.discover);
export const readSamples = strict("readSamples", layout.readSamples);
export const scan = strict("scan", scanning.scan);
export const createScanner = strict("createScanner", scanning.createScanner);
export const audit = strict("audit", auditing.audit);
export const createAuditor = strict("createAuditor", auditing.createAuditor);
export const toCsv = strict("toCsv", csv.toCsv);
export const previewTable = strict("previewTable", table.previewTable);
export const addColumn = strict("addColumn", table.addColumn);
export const addColumnInSteps = strict("addColumnInSteps", table.addColumnInSteps);
export const createColumnAdder = strict("createColumnAdder", (options: Api.ColumnOptions) => {
  const adder = table.createColumnAdder(options);
  return { ...adder, push: strict("push", adder.push), end: strict("end", adder.end) };
}) as typeof Api.createColumnAdder;

export const NIL = "00000000-0000-0000-0000-000000000000";
export const MAX = "ffffffff-ffff-ffff-ffff-ffffffffffff";
