// The twin of tests/records/samples.rs: WebAssembly deals and plays as native code does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Game } from "./module.js";

const read = (file) => readFileSync(`tests/records/${file}`, "utf8");

const samples = ["v1", "v2", "v3"].flatMap((version) =>
  JSON.parse(read(`${version}/games.json`)).map((sample) => ({ ...sample, file: `${version}/${sample.file}` })),
);

/** A sample's position, with the default of the option that is younger than version 1. */
const completed = (position) =>
  position.game === "battle-line" ? { ...position, options: { declare: false, ...position.options } } : position;

for (const sample of samples) {
  test(`${sample.file} opens whole, and any seed behind it gives the same game again`, () => {
    const loaded = Game.load(read(sample.file));
    assert.deepEqual(loaded.view().names, sample.names);
    assert.equal(loaded.moves().length, sample.moves);
    assert.deepEqual(loaded.result(), sample.result);
    assert.deepEqual(loaded.position(), completed(sample.end));
    assert.equal(loaded.save(), read(sample.file));

    assert.deepEqual(loaded.at(0).position(), completed(sample.start));
    if (sample.sealed) return;

    const fresh = sample.setup ? new Game(sample.setup) : Game.fromPosition(sample.position, sample.seed);
    assert.deepEqual(fresh.position(), completed(sample.start));
    loaded.moves().forEach((move) => fresh.play(move));
    assert.deepEqual(fresh.position(), completed(sample.end));
  });
}
