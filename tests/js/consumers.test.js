// Runs the two programs of docs/api.md from other folders, as their authors would.

import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { run, temporaryFolder, typeCheck } from "./folders.js";
import { examples } from "./manual.js";

test("the packed module, installed in another folder, plays a whole game and has its types", (t) => {
  const folder = temporaryFolder(t);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const tarball = run(folder, ["npm", "pack", "--silent", resolve("pkg")]).trim();
  run(folder, ["npm", "install", "--offline", "--no-audit", "--no-fund", `./${tarball}`]);
  writeFileSync(join(folder, "play.mjs"), examples("js")[0]);
  assert.match(run(folder, [process.execPath, "play.mjs"]), /winners: \[ \d/);
  writeFileSync(join(folder, "typed.ts"), examples("ts")[0]);
  typeCheck(folder, "typed.ts");
});

test("a Rust program that depends on the crate by a git URL plays a whole game", (t) => {
  // The working files become a repository, so that what is not yet committed is tested too.
  // Its place and date are fixed, so that Cargo can reuse its clone and its build.
  const target = resolve(process.env.CARGO_TARGET_DIR ?? "target");
  const source = join(target, "consumer-source");
  rmSync(source, { recursive: true, force: true });
  for (const part of ["Cargo.toml", "src", "benches", "examples", "tests", "www", "docs", "README.md"]) {
    if (existsSync(part)) cpSync(part, join(source, part), { recursive: true });
  }
  const date = "2000-01-01T00:00:00Z";
  const env = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
  const git = (...args) => run(source, ["git", "-c", "user.name=test", "-c", "user.email=", ...args], env);
  git("init");
  git("add", ".");
  git("commit", "-m", "Snapshot");

  const folder = temporaryFolder(t);
  const dependencies = examples("toml")[0].replace(/git = ".*"/, `git = "${pathToFileURL(source)}"`);
  writeFileSync(
    join(folder, "Cargo.toml"),
    `[package]\nname = "consumer"\nedition = "2024"\n${dependencies}`,
  );
  cpSync("Cargo.lock", join(folder, "Cargo.lock"));
  mkdirSync(join(folder, "src"));
  writeFileSync(join(folder, "src/main.rs"), examples("rust")[0]);
  assert.match(run(folder, ["cargo", "run", "--quiet"], { CARGO_TARGET_DIR: target }), /winners: \[Seat\(\d/);
});
