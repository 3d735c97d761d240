// On a slowed CPU: the time from a tap to its picture, and the frame rate of the animation that follows.

import { spread } from "./figures.js";
import { slowDown } from "./site.js";
import { tables } from "./turns.js";

/** The browser reports no event that was quicker. */
const QUICKEST_MS = 16;
const FRAME_MS = 1000 / 60;

/** @param {number} durationThreshold */
function watch(durationThreshold) {
  /** @type {{ taps: Record<number, number>, gaps: number[] }} */
  const seen = { taps: {}, gaps: [] };
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      const id = Reflect.get(entry, "interactionId");
      if (id) seen.taps[id] = Math.max(seen.taps[id] ?? 0, entry.duration);
    }
  }).observe(/** @type {PerformanceObserverInit} */ ({ type: "event", durationThreshold }));

  const request = requestAnimationFrame;
  /** @type {number | undefined} */
  let running;
  window.requestAnimationFrame = (paint) => {
    const askedIn = running;
    return request((time) => {
      // After a tap, `time` is that of a frame which the tap held up, so the tap would be counted twice.
      running = performance.now();
      if (askedIn !== undefined) seen.gaps.push(running - askedIn);
      paint(time);
      running = undefined;
    });
  };
  return seen;
}

/** @param {import("./site.js").Site} site */
export async function taps(site) {
  for await (const { page, playTurns } of tables(site)) {
    await slowDown(page);
    const watched = await page.evaluateHandle(watch, QUICKEST_MS);
    const count = await playTurns();
    const { taps, gaps } = await watched.jsonValue();
    const reported = Object.values(taps);
    const times = [...reported, ...Array(count - reported.length).fill(QUICKEST_MS)];
    const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
    const late = gaps.filter((gap) => gap > 1.5 * FRAME_MS).length;
    console.log(`    tap to paint: ${spread(times, "ms")}`);
    console.log(`    animation: ${rate.toFixed(1)} frames a second; ${late} of ${gaps.length} came late`);
  }
}
