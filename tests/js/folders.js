import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** An empty folder outside the project, removed when the test ends. */
export function temporaryFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "blox-battle-line-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a program in `folder`, asserts that it succeeds, and returns what it printed. */
export function run(folder, [program, ...args], env = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd: folder,
    env: { ...process.env, ...env },
    encoding: "utf8",
  });
  assert.equal(status, 0, `${program} failed: ${error ?? ""}\n${stdout}${stderr}`);
  return stdout;
}

export function typeCheck(folder, file) {
  const options = [
    "--noEmit",
    "--strict",
    "--target",
    "es2022",
    "--module",
    "nodenext",
    "--skipDefaultLibCheck",
  ];
  run(folder, [process.execPath, resolve("node_modules/typescript/bin/tsc"), ...options, file]);
}
