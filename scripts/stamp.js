// Stamps a built site, so that it works offline: the service worker gets the digest of every file, and the
// page gets the version that they add up to. A site may be stamped again after a change.
// usage: node scripts/stamp.js [FOLDER] [ADDRESS]. The address is for the preview card, which takes no relative one.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";

const [folder = "dist", address] = process.argv.slice(2);

const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((name) => statSync(join(folder, name)).isFile())
  .map((name) => name.replaceAll(sep, "/"))
  // GitHub Pages leaves hidden files out, and one missing file would stop every install.
  .filter((name) => !/(^|\/)\./.test(name))
  .sort();

/** @param {string | Buffer} content */
const digest = (content) => createHash("sha256").update(content).digest("hex");

/** @param {string[]} files */
const digests = (files) =>
  Object.fromEntries(files.map((name) => [name, digest(readFileSync(join(folder, name)))]));

/**
 * @param {string} name
 * @param {RegExp} place
 * @param {string} stamp
 */
function rewrite(name, place, stamp) {
  const text = readFileSync(join(folder, name), "utf8");
  if (!place.test(text)) throw new Error(`${name} has no place for its stamp: ${place}`);
  writeFileSync(
    join(folder, name),
    text.replace(place, () => stamp),
  );
}

/** @param {string} version */
function stampPage(version) {
  rewrite("index.html", /(?<=<meta name="version" content=")\w*/, version);
  // With no service worker, a reloaded page would get the last version's loader from the HTTP cache.
  rewrite("index.html", /(?<=src="[^"]*boot\.js)[^"]*/, `?v=${version}`);
}

/** @param {object} build */
const stampWorker = (build) =>
  rewrite("sw.js", /^const BUILD = .*$/m, `const BUILD = ${JSON.stringify(build)};`);

if (address) {
  const site = new URL(address.replace(/\/?$/, "/"));
  rewrite("index.html", /(?<="og:url" content=")[^"]*/, site.href);
  rewrite("index.html", /(?<="og:image" content=")[^"]*/, new URL("preview.jpg", site).href);
}

// Blank stamps first, so that the version depends on the content alone.
stampPage("");
stampWorker({});
const version = digest(JSON.stringify(digests(names))).slice(0, 16);
stampPage(version);
stampWorker({ version, files: digests(names.filter((name) => name !== "sw.js")) });
