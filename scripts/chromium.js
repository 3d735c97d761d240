// Finds the browser for the tests. As a program, it prints the path, or fails if there is none.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

import { chromium } from "@playwright/test";

export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The shell comes first, since the whole browser builds a window and its toolbar for every test.
  const names = ["chromium-headless-shell", "google-chrome", "chromium", "chromium-browser"];
  const places = [
    ...names.flatMap((name) => folders.map((folder) => join(folder, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    chromium.executablePath(),
  ];
  return process.env.CHROMIUM || places.find((place) => existsSync(place));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const path = findChromium();
  if (path) console.log(path);
  else process.exitCode = 1;
}
