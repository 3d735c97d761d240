// The time from a tap to its picture, and the frame rate of the animation that follows: on a slowed CPU,
// and at full speed.

import { spread } from "./figures.js";
import { slowDown } from "./site.js";
import { tables } from "./turns.js";

/** The browser reports no event that was quicker. */
const QUICKEST_MS = 16;
const FRAME_MS = 1000 / 60;

/** @param {number[]} times The quickest event to report, and a frame's length. */
function watch([durationThreshold, frame]) {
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
      // The display's tick in which the frame runs. `time` alone is that of a tick which a tap may have held up.
      running = time + Math.floor(Math.max(0, performance.now() - time) / frame) * frame;
      if (askedIn !== undefined && running - askedIn > frame / 2) seen.gaps.push(running - askedIn);
      paint(time);
      running = undefined;
    });
  };
  return seen;
}

/** @param {import("./site.js").Site} site */
export const taps = (site) => measure(site, true);

/** @param {import("./site.js").Site} site */
export const frames = (site) => measure(site, false);

/**
 * @param {import("./site.js").Site} site
 * @param {boolean} isSlowed
 */
async function measure(site, isSlowed) {
  for await (const { page, playTurns } of tables(site)) {
    if (isSlowed) await slowDown(page);
    const watched = await page.evaluateHandle(watch, [QUICKEST_MS, FRAME_MS]);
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
