const rounded = (number) => String(Number(number.toPrecision(3)));

export const ratio = (times) => `${rounded(times)}x`;
export const kilobytes = (bytes) => `${rounded(bytes / 1000)} KB`;

export function duration(ns) {
  const [unit, size] = [
    ["s", 1e9],
    ["ms", 1e6],
    ["µs", 1e3],
  ].find(([, size]) => ns >= size) ?? ["ns", 1];
  return `${rounded(ns / size)} ${unit}`;
}

/** Prints Markdown, ready for docs/performance.md. */
export function printTable(header, rows) {
  if (rows.length === 0) return;
  const line = (cells) => `| ${cells.join(" | ")} |`;
  console.log(["", line(header), `${"|---".repeat(header.length)}|`, ...rows.map(line)].join("\n"));
}
