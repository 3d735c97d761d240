// Completes a site that Trunk is building (see Trunk.toml). It adds the fonts, the words and the manifests, and writes
// into the page the silhouettes that src/web/art/silhouettes.rs names, and the module's size for the progress bar.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const ICONS = "node_modules/@iconify-json/game-icons/icons.json";
// They are served as .txt, which hosts compress.
const WORDS = "www/words";
// Each language gets a copy with its own names.
const MANIFEST = JSON.parse(readFileSync("www/manifest.json", "utf8"));
const FONTS = [
  ["alegreya-sans", 500],
  ["alegreya-sans", 800],
  ["cinzel", 700],
];

/**
 * @param {string} site
 * @param {string} place
 * @param {string} filled
 */
function fillIn(site, place, filled) {
  const page = readFileSync(join(site, "index.html"), "utf8");
  if (!page.includes(place)) throw new Error(`index.html has no ${place}`);
  writeFileSync(join(site, "index.html"), page.replace(place, filled));
}

/** @param {string} site */
function addModuleSize(site) {
  const module = readdirSync(site).find((name) => /^page.*\.wasm$/.test(name)) ?? "";
  fillIn(site, '<progress id="progress"', `<progress id="progress" max="${statSync(join(site, module)).size}"`);
}

/**
 * The content security policy admits an inline script by its digest.
 * @param {string} site
 */
function addWatchdog(site) {
  const script = readFileSync("www/watchdog.js", "utf8");
  const digest = createHash("sha256").update(script).digest("base64");
  fillIn(site, '<script id="watchdog">', `<script id="watchdog">${script}`);
  fillIn(site, "script-src 'self'", `script-src 'self' 'sha256-${digest}'`);
}

/**
 * Joins each folder of www/words into one file, named by its digest so that no cache keeps a stale one.
 * @param {string} site
 */
function addWords(site) {
  mkdirSync(join(site, "words"), { recursive: true });
  const languages = readdirSync(WORDS).sort().map((tag) => {
    const files = readdirSync(join(WORDS, tag)).sort();
    const source = files.map((name) => readFileSync(join(WORDS, tag, name), "utf8")).join("");
    const path = `words/${tag}-${createHash("sha256").update(source).digest("hex").slice(0, 16)}.txt`;
    writeFileSync(join(site, path), source);
    /** @param {string} key */
    const message = (key) => source.match(new RegExp(`^${key} = (.+)$`, "m"))?.[1];
    const names = { name: message("title"), short_name: message("installed-name"), description: message("site-description") };
    writeFileSync(join(site, `manifest.${tag}.webmanifest`), JSON.stringify({ ...names, lang: tag, ...MANIFEST }));
    return { tag, name: message("language-name") ?? tag, path };
  });
  fillIn(site, 'type="application/json">', `type="application/json">${JSON.stringify(languages)}`);
}

/** @param {string} site */
function copyFonts(site) {
  mkdirSync(join(site, "fonts"), { recursive: true });
  for (const [family, weight] of FONTS) {
    const folder = `node_modules/@fontsource/${family}`;
    const font = `${folder}/files/${family}-latin-${weight}-normal.woff2`;
    copyFileSync(font, join(site, "fonts", `${family}-${weight}.woff2`));
    copyFileSync(`${folder}/LICENSE`, join(site, "fonts", `${family}-licence.txt`));
  }
}

/** @param {string} site */
function addSilhouettes(site) {
  /** @type {Record<string, { body: string }>} */
  const icons = JSON.parse(readFileSync(ICONS, "utf8")).icons;
  const source = readFileSync("src/web/art/silhouettes.rs", "utf8");
  const paths = [...source.matchAll(/Silhouette\("([a-z-]+)"\)/g)].map(([, name]) => {
    const outline = icons[name]?.body.match(/ d="([^"]+)"/)?.[1];
    if (!outline) throw new Error(`game-icons has no icon named ${name}`);
    return `<path id="art-${name}" d="${outline}"/>`;
  });
  fillIn(site, '<g id="art">', `<g id="art">${paths.join("")}`);
}

if (!existsSync(ICONS)) {
  console.error("error: the fonts and silhouettes are missing: run `npm ci` first");
  process.exit(1);
}
const site = process.env.TRUNK_STAGING_DIR ?? "dist";
copyFonts(site);
addSilhouettes(site);
addModuleSize(site);
addWatchdog(site);
addWords(site);
