// The rows about tables. Runs in Node and in the browser.
import Papa from "papaparse";
import * as uuid from "uuid";
import { flat } from "./inputs.js";

const START = 1.7e12;

/** The first ten million dates all differ and come in no order, which gives a job the most to remember. */
export const dateOf = (i) => new Date(START + ((i * 7919) % 1e7) * 1013).toISOString();

/** Each kind of table, as its header and its row number i. */
const lines = {
  ids: ["id,amount", (i, ids) => `${ids[i]},${i % 900}.50`],
  dates: ["id,created", (i) => `${i},${dateOf(i)}`],
  foreignKeys: ["id,user_id", (i, ids) => `${i},${(i * 7919) % ids.length}`],
  parents: ["id,new_id", (i, ids) => `${i},${ids[i]}`],
};

export function tableOf(id, kind, count) {
  const [header, line] = lines[kind];
  const ids = id.generateMany("uuid", count, { version: 7, time: START, seed: 1 });
  return flat(`${header}\n${ids.map((_, i) => line(i, ids)).join("\n")}\n`);
}

function addTimeWithPeers(csv) {
  const { data } = Papa.parse(csv, { skipEmptyLines: true });
  data[0].splice(1, 0, "id_time");
  for (let i = 1; i < data.length; i++) {
    const bytes = uuid.parse(data[i][0]);
    let unixMs = 0;
    for (let at = 0; at < 6; at++) unixMs = unixMs * 256 + bytes[at];
    data[i].splice(1, 0, new Date(unixMs).toISOString());
  }
  return `${Papa.unparse(data, { newline: "\n" })}\n`;
}

export function addTimeContenders(id) {
  const csv = tableOf(id, "ids", 1e6);
  const ours = () => id.addColumn(csv, { column: "id", add: "time" }).csv;
  if (ours() !== addTimeWithPeers(csv)) throw new Error("the tables disagree");
  return { idloupe: ours, "papaparse, uuid": () => addTimeWithPeers(csv) };
}

/** Each row as in `growthRows`. */
export function tableGrowthRows(id) {
  const newIds = { column: "created", add: "id", format: "uuid" };
  const row = (name, kind, optionsFor) => [
    `${name}, 100,000 to 1,000,000 rows`,
    12,
    (scale) => {
      const [csv, options] = [tableOf(id, kind, 1e5 * scale), optionsFor(1e5 * scale)];
      return () => id.addColumn(csv, options).csv;
    },
  ];
  return [
    row("Add a time", "ids", () => ({ column: "id", add: "time" })),
    row("Add a form", "ids", () => ({ column: "id", add: "form", to: "ulid" })),
    row("Add new IDs", "dates", () => newIds),
    row("Add repeatable IDs", "dates", () => ({ ...newIds, key: "id", secret: "benchmark" })),
    row("Look up keys", "foreignKeys", (count) => ({
      column: "user_id",
      add: "lookup",
      table: tableOf(id, "parents", count),
      key: "id",
      value: "new_id",
    })),
  ];
}
