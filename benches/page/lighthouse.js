// Lighthouse's scores for a first visit, as a phone and as a desktop.

import { execFile } from "node:child_process";
import { promisify } from "node:util";

import { findChromium } from "../../scripts/chromium.js";
import { percentile } from "./figures.js";
import { FLAGS } from "./site.js";

const CATEGORIES = ["performance", "accessibility", "best-practices"];
const METRICS = ["largest-contentful-paint", "total-blocking-time"];
const DEVICES = { phone: [], desktop: ["--preset=desktop"] };
const RUNS = 9;

/** @typedef {Record<string, { score: number, numericValue: number }>} Findings */

/**
 * @param {string} url
 * @param {string[]} options
 * @returns {Promise<{ categories: Findings, audits: Findings }>}
 */
async function audit(url, options) {
  // Chromium has no sandbox for root, as in a container.
  const flags = ["--headless", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []), ...FLAGS];
  const { stdout } = await promisify(execFile)(
    "lighthouse",
    [
      url,
      "--quiet",
      "--output=json",
      "--no-enable-error-reporting",
      `--only-categories=${CATEGORIES}`,
      `--chrome-flags=${flags.join(" ")}`,
      ...options,
    ],
    { env: { ...process.env, CHROME_PATH: findChromium() }, maxBuffer: Infinity },
  );
  return JSON.parse(stdout);
}

/** @param {import("./site.js").Site} site */
export async function lighthouse(site) {
  for (const [device, options] of Object.entries(DEVICES)) {
    const reports = [];
    for (let run = 0; run < RUNS; run++) reports.push(await audit(site.url, options));
    console.log(`  ${device}`);
    for (const name of CATEGORIES) {
      const scores = reports.map(({ categories }) => Math.round(100 * categories[name].score));
      console.log(`    ${name}: median ${percentile(scores, 50)}, of ${scores.join(", ")}`);
    }
    for (const name of METRICS) {
      const times = reports.map(({ audits }) => audits[name].numericValue);
      console.log(`    ${name}: median ${percentile(times, 50).toFixed(0)} ms`);
    }
  }
}
