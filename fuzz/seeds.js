// Fills fuzz/corpus/ with first inputs for each target, from the project's sample records and cases.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

/** @param {string} file */
const read = (file) => readFileSync(`tests/${file}`, "utf8");

/** @type {{ file: string, start: { options: { board?: string } }, end: object }[]} */
const samples = JSON.parse(read("records/v1/games.json"));
/** @type {{ position: object }[]} */
const cases = ["blox", "battle-line"].flatMap((game) => JSON.parse(read(`cases/${game}.json`)));
const records = samples.map(({ file }) => read(`records/v1/${file}`));

const seeds = {
  board: samples.flatMap(({ start }) => start.options.board ?? []),
  move: records.flatMap((record) => record.split("\nmoves\n")[1].split("\n")),
  position: [...samples.flatMap(({ start, end }) => [start, end]), ...cases.map(({ position }) => position)].map(
    (position) => JSON.stringify(position),
  ),
  // Without their moves too, since most changes to the start make some move illegal.
  record: records.flatMap((record) => [record, record.replace(/\nmoves\n.*/s, "\nmoves\nend 0")]),
};
for (const [target, inputs] of Object.entries(seeds)) {
  mkdirSync(`fuzz/corpus/${target}`, { recursive: true });
  inputs.forEach((input, index) => writeFileSync(`fuzz/corpus/${target}/seed-${index}`, input));
}
