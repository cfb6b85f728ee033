// Runs in Node and in the browser. In each row, "idloupe" is measured against the fastest other.
import { v4 as lukeedV4 } from "@lukeed/uuid/secure";
import baseX from "base-x";
import { nanoid } from "nanoid";
import * as ulid from "ulid";
import * as ulidx from "ulidx";
import * as uuid from "uuid";
import { uuidv7 } from "uuidv7";
import { bytesOf, flat, logOf } from "./inputs.js";
import { publicIdContenders } from "./public-ids.js";
import { addTimeContenders, tableGrowthRows } from "./table-rows.js";
import { afterPause, race } from "./timing.js";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const base62 = baseX(DIGITS);
const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

function bigIntEncode(bytes) {
  let hex = "0x";
  for (const byte of bytes) hex += HEX[byte];
  let text = "";
  for (let n = BigInt(hex); n > 0n; n /= 62n) text = DIGITS[Number(n % 62n)] + text;
  return text;
}

function bigIntDecode(text) {
  let n = 0n;
  for (const digit of text) n = n * 62n + BigInt(DIGITS.indexOf(digit));
  const hex = n.toString(16);
  const even = hex.length % 2 ? `0${hex}` : hex;
  const bytes = new Uint8Array(even.length / 2);
  for (let i = 0; i < bytes.length; i++) bytes[i] = Number.parseInt(even.substr(2 * i, 2), 16);
  return bytes;
}

const ID = /\b(?:([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})|[0-7][0-9A-HJKMNP-TV-Z]{25})\b/gi;

/** Finds two formats to idloupe's eight, and counts no lines. */
function regexScan(log) {
  const found = [];
  ID.lastIndex = 0;
  for (let match = ID.exec(log); match; match = ID.exec(log)) {
    const [text, isUuid] = match;
    let unixMs = null;
    if (!isUuid) unixMs = ulid.decodeTime(text);
    else if (text[14] === "7")
      unixMs = uuid
        .parse(text)
        .subarray(0, 6)
        .reduce((n, b) => n * 256 + b);
    found.push({ text, offset: match.index, unixMs });
  }
  return found;
}

const many = (make) => Array.from({ length: 1024 }, (_, i) => make(i));
const thousand = (make) => () => {
  const ids = new Array(1000);
  for (let i = 0; i < 1000; i++) ids[i] = make();
  return ids;
};
/** Reads every ID of a batch, as `race` reads a single one. */
const read = (batch) => () => batch().reduce((sum, id) => sum + id.charCodeAt(id.length - 1), 0);

function base62Row(id, size, direction) {
  const values = Array.from({ length: size > 100 ? 2 : 1024 }, (_, i) => bytesOf(size, i));
  const texts = values.map((value) => flat(id.encode("base62", value)));
  const mask = values.length - 1;
  return direction === "encode"
    ? {
        idloupe: (i) => id.encode("base62", values[i & mask]),
        "base-x": (i) => base62.encode(values[i & mask]),
        "BigInt loop": (i) => bigIntEncode(values[i & mask]),
      }
    : {
        idloupe: (i) => id.decode("base62", texts[i & mask]),
        "base-x": (i) => base62.decode(texts[i & mask]),
        "BigInt loop": (i) => bigIntDecode(texts[i & mask]),
      };
}

/** Each row: its name, its target, its contenders, and how they are timed. */
function rows(id) {
  const ulids = many((i) => flat(id.generate("ulid", { time: 1.7e12 + i * 1e7 })));
  const uuids = many(() => flat(id.uuidv4()));
  const names = many((i) => flat(`host-${i}.example.com`));
  const [nextUlid, nextUlidx] = [ulid.monotonicFactory(), ulidx.monotonicFactory()];
  const ulidMakers = {
    idloupe: () => id.ulid(),
    ulid: () => ulid.ulid(),
    ulidx: () => ulidx.ulid(),
  };
  const v4Peers = {
    "crypto.randomUUID": () => crypto.randomUUID(),
    uuid: () => uuid.v4(),
    "@lukeed/uuid": () => lukeedV4(),
  };
  const v4Makers = { idloupe: () => id.uuidv4(), ...v4Peers };
  const v7Makers = { idloupe: () => id.uuidv7(), uuid: () => uuid.v7(), uuidv7: () => uuidv7() };
  const slowRace = (contenders) => race(contenders, 3);
  return [
    ["ulid()", 100, () => ulidMakers],
    [
      "monotonic ULID",
      2.5,
      () => ({
        idloupe: () => id.generate("ulid", { monotonic: true }),
        ulid: () => nextUlid(),
        ulidx: () => nextUlidx(),
      }),
    ],
    ["uuidv4()", 2, () => v4Makers],
    [
      "1,000 v4s",
      2,
      () => ({
        idloupe: read(() => id.generateMany("uuid", 1000)),
        ...Object.fromEntries(
          Object.entries(v4Peers).map(([name, make]) => [name, read(thousand(make))]),
        ),
      }),
    ],
    ["uuidv7()", 4.5, () => v7Makers],
    [
      "v5 of a short name",
      5,
      () => ({
        idloupe: (i) =>
          id.generate("uuid", { version: 5, namespace: "dns", name: names[i & 1023] }),
        uuid: (i) => uuid.v5(names[i & 1023], uuid.v5.DNS),
      }),
    ],
    [
      "timeOf a ULID",
      3,
      () => ({
        idloupe: (i) => id.timeOf(ulids[i & 1023]),
        ulid: (i) => ulid.decodeTime(ulids[i & 1023]),
        ulidx: (i) => ulidx.decodeTime(ulids[i & 1023]),
      }),
    ],
    ["Base62 encode, 16 bytes", 3, () => base62Row(id, 16, "encode")],
    ["Base62 encode, 20 KB", 35, () => base62Row(id, 20_000, "encode"), slowRace],
    ["Base62 decode, 16 bytes", 3, () => base62Row(id, 16, "decode")],
    ["Base62 decode, 20 KB", 1, () => base62Row(id, 20_000, "decode"), slowRace],
    ["A public ID", 2, () => publicIdContenders(id, "@noble/ciphers")],
    ["A public ID, beside Sqids", null, () => publicIdContenders(id, "sqids")],
    [
      "parse a UUID",
      1,
      () => ({
        idloupe: (i) => id.decode("uuid", uuids[i & 1023]),
        uuid: (i) => uuid.parse(uuids[i & 1023]),
      }),
    ],
    [
      "validate a UUID",
      1,
      () => ({
        idloupe: (i) => id.isValid("uuid", uuids[i & 1023]),
        uuid: (i) => uuid.validate(uuids[i & 1023]),
      }),
    ],
    ["NanoID", 1, () => ({ idloupe: () => id.generate("nanoid"), nanoid: () => nanoid() })],
    [
      "scan, 50 MB",
      1,
      () => {
        const log = logOf(id, 50);
        if (id.scan(log).length !== regexScan(log).length) throw new Error("the scans disagree");
        return { idloupe: () => id.scan(log), "RegExp, uuid, ulid": () => regexScan(log) };
      },
      slowRace,
    ],
    ["Add a time to a million rows", 1, () => addTimeContenders(id), slowRace],
    ["ulid() after a pause", null, () => ulidMakers, afterPause],
    ["uuidv4() after a pause", null, () => v4Makers, afterPause],
    ["uuidv7() after a pause", 1, () => v7Makers, afterPause],
  ];
}

/** A commit with fewer formats and options, which must not be the faster for it. */
export const EARLIER = "36f8368";

/** As `rows`, beside the module of that commit. */
function earlierRows(id, earlier) {
  const row = (name, work) => [name, 1, () => ({ idloupe: work(id), [EARLIER]: work(earlier) })];
  return [
    row("generate with a prefix", (id) => () => id.generate("typeid", { prefix: "user" })),
    row("generate with a time", (id) => (i) => id.generate("ulid", { time: 1.7e12 + i })),
    row("generate with a seed", (id) => (i) => id.generate("uuid", { seed: i })),
    row("1,000 Snowflakes", (id) => read(() => id.generateMany("snowflake", 1000))),
    row("1,000 ObjectIds", (id) => read(() => id.generateMany("objectid", 1000))),
  ];
}

/** Each row: its name, the most that ten times the input may cost, and the work at a scale. */
function growthRows(id) {
  const sized = (make, work) => (scale) => {
    const input = make(scale);
    return () => work(input);
  };
  const data = (scale) => bytesOf(100_000 * scale, 1);
  return [
    [
      "100,000 to 1,000,000 ULIDs",
      12,
      sized(
        (scale) => 1e5 * scale,
        (n) => id.generateMany("ulid", n),
      ),
    ],
    ["Base62 encode, 100 KB to 1 MB", 40, sized(data, (bytes) => id.encode("base62", bytes))],
    [
      "Base62 decode, 100 KB to 1 MB",
      40,
      sized(
        (scale) => id.encode("base62", data(scale)),
        (text) => id.decode("base62", text),
      ),
    ],
    [
      "scan, 5 MB to 50 MB",
      12,
      sized(
        (scale) => logOf(id, 5 * scale),
        (log) => id.scan(log),
      ),
    ],
    ...tableGrowthRows(id),
  ];
}

/** Measures the rows whose names match `only`. `earlier` is missing in a clone that lacks its commit. */
export async function measure(id, only, earlier) {
  const wanted = ([name]) => new RegExp(only).test(name);
  const speed = [];
  const all = [...rows(id), ...(earlier ? earlierRows(id, earlier) : [])];
  for (const [name, target, contenders, time = race] of all.filter(wanted)) {
    speed.push({ name, target, ns: await time(await contenders()) });
  }
  const growth = [];
  for (const [name, limit, atScale] of growthRows(id).filter(wanted)) {
    growth.push({ name, limit, ns: await race({ small: atScale(1), large: atScale(10) }, 3) });
  }
  return { speed, growth };
}
