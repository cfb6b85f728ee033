import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { watchMemories } from "./memories.js";
import { scriptUrl } from "./module.js";

/** See `node_test` in build.sh. */
const NO_HANG = ["--no-concurrent-recompilation"];

/**
 * Runs `main(idloupe, input)` in a Node process of its own, before any `init`, and returns its
 * result with the process's peak memory. `main` travels as text, so it can close over nothing,
 * but it may call `watchMemories`. The process must end by itself; the time-out only bounds a hang.
 */
export async function inChild(main, input, flags = []) {
  const source = `
    const idloupe = await import(${JSON.stringify(scriptUrl)});
    ${watchMemories}
    const result = await (${main})(idloupe, ${JSON.stringify(input)});
    console.log(JSON.stringify({ result, peakMiB: process.resourceUsage().maxRSS / 1024 }));`;
  const { stdout, stderr } = await promisify(execFile)(
    process.execPath,
    [...NO_HANG, ...flags, "--input-type=module", "--eval", source],
    { timeout: 1_800_000 },
  );
  return { ...JSON.parse(stdout), stderr };
}
