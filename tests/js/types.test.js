// The TypeScript types and docs/api.md are written by hand, so both are held against real outputs.

import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { temporaryFolder, typeCheck } from "./folders.js";
import { manual } from "./manual.js";
import { gatherSpecimens } from "./specimens.js";

const specimens = gatherSpecimens();
const kinds = (type, key) => [...new Set(specimens[type].flatMap((value) => value[key] ?? []))];
const SEEN = {
  'api.GameEvent["type"]': kinds("GameEvent", "type"),
  'api.Refusal["rule"]': kinds("GameError", "rule"),
  // Every system that runs the tests has random numbers.
  'api.GameError["code"]': [...kinds("GameError", "code"), "no-randomness"],
  'api.PositionFault["fault"]': specimens.GameError.flatMap((error) => error.faults ?? []).map(({ fault }) => fault),
  "api.Reason": kinds("Outcome", "reason"),
};

test("real outputs have the declared types, and every declared kind occurs", (t) => {
  const lines = ['import type * as api from "./api.js";', "type None<T extends never> = T;"];
  for (const [type, values] of Object.entries(specimens)) {
    lines.push(...values.map((value) => `(${JSON.stringify(value)}) satisfies api.${type};`));
  }
  Object.entries(SEEN).forEach(([type, words], index) => {
    lines.push(`type Unseen${index} = None<Exclude<${type}, "${words.join('" | "')}">>;`);
  });
  lines.push(
    "// @ts-expect-error: a field that is not declared",
    '({ move: 0, type: "passed", seat: 0, flag: 1 }) satisfies api.GameEvent;',
    "// @ts-expect-error: an option of the other game",
    '({ game: "blox", players: 2, options: { handSize: 7 } }) satisfies api.Setup;',
  );
  const folder = temporaryFolder(t);
  copyFileSync("pkg/blox_battle_line.d.ts", join(folder, "api.d.ts"));
  writeFileSync(join(folder, "outputs.ts"), lines.join("\n"));
  typeCheck(folder, "outputs.ts");
});

test("docs/api.md lists every kind of event, refusal, error and result, and every field", () => {
  const fields = ["View", "Position", "Preview", "Proof"].flatMap((type) => specimens[type].flatMap(Object.keys));
  const isListed = (word) => new RegExp(`[\`"]${word}[\`"]`).test(manual);
  assert.deepEqual(
    [...new Set([...Object.values(SEEN).flat(), ...fields])].filter((word) => !isListed(word)),
    [],
  );
});
