// Draws the icons in www/icons/. They are committed, so run this only after changing the picture.

import { writeFileSync } from "node:fs";

import { chromium } from "@playwright/test";

import { findChromium } from "./chromium.js";

/** The top, left and right faces of each block, bottom block first. */
const BLOCKS = [
  ["#b8465f", "#962c46", "#6c1c31"],
  ["#c3c8cc", "#9ba2a8", "#727a81"],
  ["#fffaf0", "#efe5cf", "#c9bc9f"],
];

/**
 * @param {string[]} faces
 * @param {number} level
 */
function block([top, left, right], level) {
  return `<g transform="translate(48 ${69 - 13 * level})" stroke-linejoin="round" stroke-width="2">
<path d="M-21 0 0 9V19.5L-21 10.5Z" fill="${left}" stroke="${left}"/>
<path d="M21 0 1 9V19.5L21 10.5Z" fill="${right}" stroke="${right}"/>
<path d="M-21-1 0-10 21-1 0 8Z" fill="${top}" stroke="${top}"/>
<path d="M-19 3.5-3 10.5V13L-19 6Z" fill="#fff" opacity=".35"/>
</g>`;
}

/**
 * @param {number} corner The ground's corner radius, of 100.
 * @param {number} scale
 */
function picture(corner, scale) {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<rect width="100" height="100" rx="${corner}" fill="#17403f"/>
<g transform="translate(50 50) scale(${scale}) translate(-48 -50)">
<ellipse cx="48" cy="82" rx="29" ry="10" fill="#0e2b2a"/>
${BLOCKS.map(block).join("\n")}
<path d="M49 13C58 9 64 18 77 14L71 22 77 29C64 33 58 24 49 28Z" fill="#dc3b32"/>
<path d="M49 13C58 9 64 18 77 14L74.5 17.3C64 21 58 13 49 17Z" fill="#fff" opacity=".22"/>
<path d="M48 42V11" stroke="#e3b341" stroke-width="3" stroke-linecap="round"/>
<circle cx="48" cy="9.5" r="3" fill="#f3cf6b"/>
</g>
</svg>
`;
}

const rounded = picture(22, 1);
/** @type {[string, number, string][]} */
const PNGS = [
  ["icon-192", 192, rounded],
  ["icon-512", 512, rounded],
  // A launcher may crop this one to a circle of 80% of its width.
  ["icon-maskable-512", 512, picture(0, 0.78)],
  // iOS rounds the corners itself.
  ["apple-touch-icon", 180, picture(0, 0.92)],
];

const folder = new URL("../www/icons/", import.meta.url);
writeFileSync(new URL("favicon.svg", folder), rounded);
const browser = await chromium.launch({ executablePath: findChromium() });
for (const [name, size, svg] of PNGS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  writeFileSync(new URL(`${name}.png`, folder), await page.screenshot({ omitBackground: true }));
}
await browser.close();
