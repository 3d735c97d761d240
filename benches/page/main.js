// Runs the jobs that are named, or all of them.

import { loadavg } from "node:os";

import { lighthouse } from "./lighthouse.js";
import { links } from "./links.js";
import { live } from "./live.js";
import { memory } from "./memory.js";
import { review } from "./review.js";
import { Site } from "./site.js";
import { start } from "./start.js";
import { frames, taps } from "./taps.js";
import { visits } from "./visits.js";
import { work } from "./work.js";

/** @type {Record<string, (site: Site) => Promise<void>>} */
const JOBS = { taps, frames, work, memory, start, visits, review, links, live, lighthouse };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(JOBS);
if (!names.every((name) => Object.hasOwn(JOBS, name))) {
  console.error(`usage: benches/page/run [${Object.keys(JOBS).join("] [")}]`);
  process.exit(2);
}
const site = await Site.open();
console.log(`Chromium ${site.browser.version()}`);
for (const name of names) {
  console.log(`\n${name}`);
  await JOBS[name](site);
  console.log(`  (load ${loadavg()[0].toFixed(1)})`);
}
await site.close();
