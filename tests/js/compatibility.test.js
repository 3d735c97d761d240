// tests/compatibility/README.md says where the program and its output come from.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { run } from "./folders.js";

test("a program of the first release prints what it did then", () => {
  const printed = run(".", [process.execPath, "tests/compatibility/program.js", "pkg"]);
  assert.equal(printed, readFileSync("tests/compatibility/javascript.txt", "utf8"));
});
