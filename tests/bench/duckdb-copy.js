// What a DuckDB user would run to add the time of each v7. It prints the nanoseconds that the query took.
import { DuckDBInstance } from "@duckdb/node-api";

const [input, output] = process.argv.slice(2);
const connection = await (await DuckDBInstance.create()).connect();
await connection.run("SET TimeZone = 'UTC'");
const start = process.hrtime.bigint();
await connection.run(
  `COPY (
     SELECT id, strftime(uuid_extract_timestamp(id::UUID)::TIMESTAMP, '%Y-%m-%dT%H:%M:%S.%gZ') AS id_time, * EXCLUDE (id)
     FROM read_csv($input, all_varchar = true)
   ) TO $output (FORMAT csv)`,
  { input, output },
);
console.log(String(process.hrtime.bigint() - start));
