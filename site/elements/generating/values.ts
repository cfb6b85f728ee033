import type { Dialect, IdFormat } from "idloupe";
import { LAYOUT_FIELD } from "../parts/layout-input";
import { ZONE_FIELD } from "../parts/time-zone";
import type { Fields } from "../work/field-rules";
import { OUTPUTS, type Output, SQL_DATABASES, type SqlDatabase } from "./writers";

export const VERSIONS = ["1", "3", "4", "5", "6", "7", "8"];

/** All that a generator can be asked. Each page offers a part of it. */
export const DEFAULTS = {
  format: "nanoid" as IdFormat,
  count: "1",
  /** One of `VERSIONS`, or `nil` or `max`. */
  version: "4",
  dialect: "" as Dialect | "",
  layout: "time:41 node:10 counter:12 epoch=2020-01-01",
  epoch: "",
  machine: "",
  prefix: "",
  size: "",
  alphabet: "",
  namespace: "dns",
  ownNamespace: "",
  name: "www.example.com",
  bytes: "",
  monotonic: false,
  time: "",
  timeZone: "",
  seed: "",
  case: "" as "" | "upper" | "lower",
  noHyphens: false,
  wrap: "" as "" | "braces" | "urn",
  output: "lines" as Output,
  exact: false,
  database: "postgresql" as SqlDatabase,
  oddsCount: "1,000,000",
  oddsGenerators: "100",
};
export type Values = typeof DEFAULTS;

/** The options on offer for these values: the module's, and the page's own `bytes`, `output` and `odds`. */
export type Offer = (values: Values) => readonly string[];

export function fieldsOf(offer: Offer): Fields<Values> {
  const offers = (option: string) => (values: Values) => offer(values).includes(option);
  return {
    // A page of one format takes no other from a link.
    format: { among: [] },
    count: {
      shown: (values) => !offers("name")(values) && !isConstant(values),
      label: "generate.count",
    },
    version: { shown: offers("version"), among: VERSIONS },
    dialect: { shown: offers("dialect") },
    layout: { ...LAYOUT_FIELD, shown: offers("layout") },
    epoch: { shown: offers("epoch"), label: "format.epoch", numeric: true },
    machine: { shown: offers("machine"), label: "option.machine", numeric: true },
    prefix: { shown: offers("prefix"), label: "format.prefix" },
    size: { shown: offers("size"), label: "inspect.size", numeric: true },
    alphabet: {
      shown: offers("alphabet"),
      label: "inspect.alphabet",
      // A box shows no line break or other control character, so one would be used unseen.
      fromLink: (text) => ({ alphabet: text.replace(/\p{Cc}/gu, "") }),
    },
    namespace: {
      shown: offers("name"),
      among: ["dns", "url", "oid", "x500", "own", "none"],
      answersFor: [],
    },
    ownNamespace: {
      shown: (values) => offers("name")(values) && values.namespace === "own",
      answersFor: ["namespace"],
      label: "uuid.namespaceUuid",
    },
    name: { shown: offers("name") },
    bytes: { shown: offers("bytes"), answersFor: ["random", "input"], label: "uuid.bytes" },
    monotonic: { shown: offers("monotonic") },
    time: {
      shown: offers("time"),
      label: "generate.time",
      numeric: true,
      answersFor: ["time", "date"],
    },
    timeZone: { ...ZONE_FIELD, shown: offers("time") },
    seed: { shown: offers("seed"), label: "generate.seed", numeric: true },
    case: { shown: offers("case"), cosmetic: true, among: ["upper", "lower"] },
    noHyphens: {
      shown: (values) => offers("hyphens")(values) && values.wrap !== "urn",
      cosmetic: true,
    },
    wrap: { shown: offers("wrap"), cosmetic: true, among: ["braces", "urn"] },
    output: { shown: offers("output"), cosmetic: true, among: OUTPUTS },
    exact: { shown: (values) => writes(values, "csv"), cosmetic: true },
    database: { shown: (values) => writes(values, "sql"), cosmetic: true, among: SQL_DATABASES },
    oddsCount: { shown: offers("odds"), cosmetic: true },
    oddsGenerators: { shown: offers("odds"), cosmetic: true },
  };

  function writes(values: Values, output: Output): boolean {
    return offers("output")(values) && values.output === output;
  }
}

/** The rules for a page whose format has one other case, which a link ticks, as in `lowerCase=true`. */
export function tickedCase(other: "upper" | "lower"): Fields<Values>["case"] {
  return {
    cosmetic: true,
    linkName: `${other}Case`,
    toLink: () => "true",
    fromLink: (text) => (text === "true" ? { case: other } : {}),
  };
}

/** The Nil and Max UUIDs are not made, only written. */
export function isConstant({ version }: Values): boolean {
  return version === "nil" || version === "max";
}

/** An empty field means "not given". */
export function given(text: string): string | undefined {
  return text.trim() || undefined;
}
