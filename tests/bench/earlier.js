// Earlier commits of idloupe, as peers.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "../..");

/**
 * Runs `./build.sh <what>` in an export of a commit, once, and returns the path of its dist/.
 * In a clone that lacks the commit, it says so and returns undefined.
 */
export function buildEarlier(commit, what) {
  const dist = join(root, ".cache/earlier", `${commit}-${what}`, "dist");
  if (existsSync(dist)) return dist;
  if (spawnSync("git", ["cat-file", "-e", `${commit}^{commit}`], { cwd: root }).status !== 0) {
    console.log(`\nThis clone lacks commit ${commit}, so the rows beside it are skipped.`);
    return undefined;
  }
  const source = join(dist, "../source");
  rmSync(source, { recursive: true, force: true });
  mkdirSync(source, { recursive: true });
  try {
    const archive = join(source, "source.tar");
    execFileSync("git", ["archive", "--output", archive, commit], { cwd: root });
    execFileSync("tar", ["-xf", archive], { cwd: source });
    execFileSync("./build.sh", [what], { cwd: source, env: { ...process.env, DIST: "dist" } });
    // Moved only now, so that a build which was cut short is never taken for a whole one.
    renameSync(join(source, "dist"), dist);
  } finally {
    rmSync(source, { recursive: true });
  }
  return dist;
}
