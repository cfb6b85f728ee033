import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { FF1 } from "@noble/ciphers/ff1.js";
import { noteCodes, refuses } from "./support/assertions.js";
import { idloupe } from "./support/module.js";
import { seededRandom, times } from "./support/random.js";

const { addColumn, decode, decodeInteger, encode, generateMany, inspect, isValid, scan } = idloupe;
const secret = "shop-2026";
const TOKEN = "acme_0123456789abcdefghijABCDEFGHIJ3mpbCX";

test("people have printed these IDs, so they never change", () => {
  for (const [format, number, options, id] of [
    ["base62", 1000n, { secret, width: 7 }, "EeMbxXu"],
    ["base62", 1001n, { secret, width: 7 }, "IPPlQqg"],
    ["base62", 1000n, { secret, width: 7, prefix: "ord_" }, "ord_E9esgGZ"],
    ["base62", 1001n, { secret, width: 7, prefix: "ord_" }, "ord_AxASfho"],
    ["base62", 1000n, { secret }, "W2TwFcDQX1K"],
    ["crockford32", 42n, { check: "mod37" }, "1A5"],
    ["crockford32", 1234n, { check: "mod37" }, "16JD"],
  ]) {
    assert.equal(encode(format, number, options), id);
    assert.equal(decodeInteger(format, id, options), number);
    assert.ok(isValid(format, id, options));
  }
});

test("FF1 agrees with @noble/ciphers, both ways", () => {
  const random = seededRandom("ff1");
  for (let i = 0; i < 400; i++) {
    const radix = i < 7 ? 2 << i : 2 + random.below(127);
    const alphabet = String.fromCharCode(...times(radix, (value) => value));
    const width = Math.ceil(Math.log(1e6) / Math.log(radix)) + random.below(i % 4 ? 12 : 236);
    const [key, prefix] = [1, 0].map((least) =>
      random.text([..."ab_é😀"], least + random.below(20)),
    );
    const peer = FF1(radix, createHash("sha256").update(key).digest(), Buffer.from(prefix));
    const options = { alphabet, width, prefix, secret: key };
    const numerals = times(width, () => (i % 10 ? random.below(radix) : radix - 1));
    const numberOf = (list) => list.reduce((sum, each) => sum * BigInt(radix) + BigInt(each), 0n);
    const textOf = (list) => prefix + String.fromCharCode(...list);
    assert.equal(encode("radix", numberOf(numerals), options), textOf(peer.encrypt(numerals)));
    assert.equal(
      decodeInteger("radix", textOf(numerals), options),
      numberOf(peer.decrypt(numerals)),
    );
  }
});

test("the check symbol is the number modulo 37, in Crockford's table", () => {
  const symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ*~$=U";
  for (let number = 2n ** 64n; number < 2n ** 64n + 37n; number++) {
    const id = encode("crockford32", number) + symbols[Number(number % 37n)];
    assert.equal(encode("crockford32", number, { check: "mod37" }), id);
    assert.equal(decodeInteger("crockford32", id.toLowerCase(), { check: "mod37" }), number);
  }
});

test("the check symbol is the one that other libraries' manuals show", () => {
  // Python's base32-crockford, Perl's Encode::Base32::Crockford, and Python's idcrockford.
  for (const [number, id] of [
    [42n, "1A5"],
    [1234n, "16JD"],
    [1234567890n, "14SC-0PJV"],
  ]) {
    assert.equal(encode("crockford32", number, { check: "mod37" }), id.replace("-", ""));
    assert.equal(decodeInteger("crockford32", id, { check: "mod37" }), number);
  }
});

test("a Salesforce ID's wrong check has the code of any other", () => {
  refuses(
    () => idloupe.convert("001D000000IqhSLIAY", "salesforce", { from: "salesforce" }),
    "invalid_check",
  );
});

test("crc32 agrees with zlib", () => {
  for (let i = 1n; i < 200n; i++) {
    const number = i ** 9n + i;
    const digits = encode("base62", number, { secret, prefix: "a_", width: 12 }).slice(2);
    assert.equal(
      encode("base62", number, { secret, prefix: "a_", width: 12, check: "crc32" }),
      `a_${digits}${encode("base62", BigInt(crc32(digits)), { width: 6 })}`,
    );
  }
});

test("a check catches every wrong character, and allows what the alphabet does", () => {
  for (const check of ["crc32", "mod37"]) {
    const options = { secret, width: 6, check };
    const id = encode("crockford32", 7n, options);
    for (let at = 0; at < id.length; at++) {
      for (const slip of "0123456789ABCDEFGHJKMNPQRSTVWXYZ".replace(id[at], "")) {
        const typed = id.slice(0, at) + slip + id.slice(at + 1);
        refuses(() => decodeInteger("crockford32", typed, options), "invalid_check");
        assert.equal(isValid("crockford32", typed, options), false);
      }
    }
    const retyped = `${id.slice(0, 3)}-${id.slice(3)}`.toLowerCase().replaceAll("0", "o");
    assert.equal(decodeInteger("crockford32", retyped, options), 7n);
  }
});

test("wrong texts and options are refused", () => {
  const options = { secret, width: 7, prefix: "ord_" };
  refuses(() => decodeInteger("base62", "usr_E9esgGZ", options), "invalid_character", 0);
  refuses(() => decodeInteger("base62", "ord_E9e!gGZ", options), "invalid_character", 7);
  refuses(() => decodeInteger("base62", "ord_E9esgG", options), "invalid_length");
  refuses(() => decodeInteger("base62", "ord_", { prefix: "ord_" }), "invalid_length");
  refuses(() => encode("base62", 62n ** 7n, options), "overflow");
  refuses(() => encode("base62", "text", options), "invalid_option");
  refuses(() => decode("base62", "ord_E9esgGZ", options), "invalid_option");
  refuses(() => encode("hex", 1n, { secret }), "invalid_option");
  for (const wrong of [{ secret: "" }, { secret: undefined }, { width: 3 }, { width: 0 }]) {
    refuses(() => encode("base62", 1n, { ...options, ...wrong }), "invalid_option");
  }
});

test("a column is encoded and decoded, and a bad cell stays its own", () => {
  const options = { secret, width: 7, column: "id" };
  const there = addColumn("id\n1000\n1.5\n1001\n", { ...options, add: "encode", to: "base62" });
  assert.equal(there.csv, "id,id_base62\n1000,EeMbxXu\n1.5,\n1001,IPPlQqg\n");
  const back = addColumn("id\nEeMbxXu\nshort\n", { ...options, add: "decode", from: "base62" });
  assert.equal(back.csv, "id,id_integer\nEeMbxXu,1000\nshort,\n");
  refuses(() => addColumn("id\n1\n", { ...options, add: "encode", to: "ulid" }), "invalid_option");
  refuses(
    () => addColumn("id\n1\n", { add: "encode", to: "base62", secret: undefined }),
    "invalid_option",
  );
  refuses(() => addColumn("id\n1\n", { ...options, add: "decode" }), "invalid_option");
});

test("a first row that may be a value is not taken for a header", () => {
  const [numbers, ids] = ["1000\n1001\n", "EeMbxXu\nIPPlQqg\n"];
  const there = { add: "encode", to: "base62", secret, width: 7 };
  assert.equal(addColumn(numbers, there).csv, "1000,EeMbxXu\n1001,IPPlQqg\n");
  const back = { add: "decode", from: "base62", secret, width: 7 };
  refuses(() => addColumn(ids, back), "ambiguous");
  assert.equal(addColumn(ids, { ...back, header: false }).csv, "EeMbxXu,1000\nIPPlQqg,1001\n");
});

test("tokens are made, verified, and read as secrets", () => {
  for (const token of [TOKEN, ...generateMany("token", 300, { prefix: "sk_live_" })]) {
    const [body, check] = [token.slice(-36, -6), token.slice(-6)];
    assert.equal(decodeInteger("base62", check), BigInt(crc32(body)));
    const [reading] = inspect(token);
    assert.deepEqual([reading.format, reading.confidence], ["token", "certain"]);
    assert.deepEqual(noteCodes(reading), ["secret"]);
  }
  assert.ok(isValid("token", TOKEN, { prefix: "acme_" }));
  assert.ok(!isValid("token", TOKEN, { prefix: "ghp_" }));
  const mistyped = TOKEN.replace("abc", "acb");
  refuses(() => decode("token", mistyped), "invalid_check");
  assert.equal(idloupe.explain(mistyped)[0].error.code, "invalid_check");
  for (const prefix of ["acme", "", "_", "a-b_", `${"a".repeat(64)}_`]) {
    refuses(() => generateMany("token", 1, { prefix }), "invalid_option");
  }
});

test("a scan masks tokens unless asked, whatever else it looks for", () => {
  const [long] = generateMany("token", 1, { prefix: `my_own_${"a".repeat(56)}_` });
  const [stripeLike] = generateMany("token", 1, { prefix: "sk_live_" });
  const log = `x-${TOKEN} ${TOKEN.replace("abc", "acb")} "${long}" ${stripeLike}`;
  const texts = (options) => scan(log, options).map(({ text }) => text);
  const tokens = [TOKEN, long, stripeLike];
  const masked = tokens.map((token) => token.slice(0, -36) + token.slice(-4).padStart(36, "*"));
  assert.deepEqual(texts({ formats: ["token"], reveal: true }), tokens);
  assert.deepEqual(texts({ formats: ["stripe", "token"] }), masked);
  assert.deepEqual(texts({ id: TOKEN }), masked.slice(0, 1));
  assert.deepEqual(texts(), []);
});
