// Runs in Node and in the browser.

/** Reads the end of a result, which makes V8 finish a string that it had only promised. */
const CONSUME = `typeof r === "string" ? r.charCodeAt(r.length - 1)
  : typeof r === "object" ? r.length : +r`;

let loops = 0;

/** Compiles a loop for one contender alone, so that V8's view of it owes nothing to the others. */
function loopOf(work) {
  const body = `let sum = 0; // ${loops++}
    const start = performance.now();
    for (let i = 0; i < calls; i++) { const r = work(i); sum += ${CONSUME}; }
    globalThis.consumed = sum;
    return performance.now() - start;`;
  return new Function("work", "calls", body).bind(null, work);
}

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const SHORTEST_TURN_MS = 20;
const LONGEST_TURN_MS = 1000;

/** Milliseconds per call in one turn. `guess` may be far too high, as a first call compiles code. */
function timeTurn(loop, turnMs, guess) {
  for (let calls = Math.max(1, Math.round(turnMs / guess)); ; calls *= 2) {
    const ms = loop(calls);
    if (ms >= turnMs / 2) return ms / calls;
  }
}

/** Nanoseconds per call of each contender: the best of its turns, which alternate with the others'. */
export async function race(contenders, turns = 25) {
  const runners = Object.entries(contenders).map(([name, work]) => {
    const loop = loopOf(work);
    const first = timeTurn(loop, SHORTEST_TURN_MS, Infinity);
    // That was to warm up, but a call this long is a whole turn already.
    return { name, loop, first, times: first >= LONGEST_TURN_MS ? [first] : [] };
  });
  const quickest = ({ first, times }) => Math.min(first, ...times);
  for (let turn = 0; turn < turns; turn++) {
    // Turns are made equally long, because a short one slips between a busy machine's slow spells.
    const turnMs = Math.min(Math.max(SHORTEST_TURN_MS, ...runners.map(quickest)), LONGEST_TURN_MS);
    for (const runner of runners.filter(({ times }) => times.length === turn)) {
      await pause(0);
      runner.times.push(timeTurn(runner.loop, turnMs, quickest(runner)));
    }
  }
  return Object.fromEntries(runners.map(({ name, times }) => [name, 1e6 * Math.min(...times)]));
}

/** Nanoseconds for one call after a pause. A mean, since a browser's clock ticks in 5 µs steps. */
export async function afterPause(contenders) {
  const samples = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  const runners = Object.entries(contenders).map(([name, work]) => [name, loopOf(work)]);
  for (let turn = 0; turn < 200; turn++) {
    for (const [name, loop] of runners) {
      await pause(3);
      samples[name].push(1e6 * loop(1));
    }
  }
  const trimmedMean = (all) => {
    const kept = all.sort((a, b) => a - b).slice(0, 0.95 * all.length);
    return kept.reduce((sum, ns) => sum + ns) / kept.length;
  };
  return Object.fromEntries(Object.entries(samples).map(([name, all]) => [name, trimmedMean(all)]));
}
