// The main thread's CPU time for each tap and frame, which other work on the machine hardly changes, and the
// frames that are drawn while nobody does anything.

import { spread } from "./figures.js";
import { tables } from "./turns.js";

/** @import { Page } from "@playwright/test" */
/** @import { Site } from "./site.js" */

/** @typedef {{ name: string, tid: number, ts: number, dur: number, tdur?: number, args: any }} TraceEvent */

const CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline", "cc"];
/** Longer than any animation. */
const SETTLE_MS = 3000;
const IDLE_MS = 5000;

/**
 * @param {Site} site
 * @param {Page} page
 * @param {() => Promise<unknown>} run
 * @returns {Promise<TraceEvent[]>}
 */
async function trace({ browser }, page, run) {
  await browser.startTracing(page, { categories: CATEGORIES });
  await run();
  return JSON.parse(String(await browser.stopTracing())).traceEvents;
}

/**
 * A tap's work is that of all the tasks from its click to the end of the next frame.
 * @param {TraceEvent[]} events
 */
function costs(events) {
  const clicks = events.filter(({ name, args }) => name === "EventDispatch" && args.data.type === "click");
  const named = (/** @type {string} */ name) => events.filter((it) => it.name === name && it.tid === clicks[0].tid);
  const [tasks, paints, steps] = ["RunTask", "ProxyMain::BeginMainFrame", "FireAnimationFrame"].map(named);
  const [taps, frames] = /** @type {number[][]} */ ([[], []]);
  /** @type {number | undefined} */
  let tap;
  for (const task of tasks.sort((a, b) => a.ts - b.ts)) {
    const holds = (/** @type {TraceEvent[]} */ parts) => parts.some(({ ts }) => ts >= task.ts && ts < task.ts + task.dur);
    const millis = (task.tdur ?? 0) / 1000;
    if (holds(clicks)) tap = 0;
    if (tap === undefined) {
      if (holds(steps)) frames.push(millis);
      continue;
    }
    tap += millis;
    if (holds(paints)) {
      taps.push(tap);
      tap = undefined;
    }
  }
  return { taps, frames };
}

/** @param {Site} site */
export async function work(site) {
  for await (const { page, playTurns } of tables(site)) {
    const busy = await trace(site, page, playTurns);
    await page.waitForTimeout(SETTLE_MS);
    const idle = await trace(site, page, () => page.waitForTimeout(IDLE_MS));
    const drawn = (/** @type {TraceEvent[]} */ events) => events.filter(({ name }) => name === "MainFrame.Draw").length;
    const { taps, frames } = costs(busy);
    console.log(`    a tap: ${spread(taps, "ms", 1)}\n    a frame: ${spread(frames, "ms", 1)}`);
    console.log(`    frames drawn: ${drawn(busy)} in play, ${drawn(idle)} in ${IDLE_MS / 1000} idle seconds`);
  }
}
