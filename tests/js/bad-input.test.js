import assert from "node:assert/strict";
import { test } from "node:test";

import { Game, refused } from "./module.js";

const seed = "bad input";
const BLOX = { game: "blox", players: 2 };
const LINE = { game: "battle-line", players: 2 };
const HUGE = "x".repeat(20_000_000);

const cyclic = {};
cyclic.self = cyclic;
const revoked = Proxy.revocable({}, {});
revoked.revoke();
const throwing = {
  get game() {
    throw new Error("from a getter");
  },
};

/** No argument, option or field of a position takes any of these. */
const NEVER_VALID = [
  ...[NaN, Infinity, -1e300, -1, HUGE, 1n, Symbol("s"), () => {}, cyclic, throwing, revoked.proxy],
  ...[new Map(), new Date(), new Uint8Array(2), new Array(2 ** 32 - 1), [[[[[[[[[[[[]]]]]]]]]]]]],
  { ["k".repeat(100_000)]: 1 },
];

test("every argument of every call refuses every odd value, and the game plays on", () => {
  const game = new Game({ ...LINE, seed });
  game.play(game.legalMoves()[0]);
  const record = game.save();
  const calls = [
    ["bad-setup", (value) => new Game(value)],
    ["bad-position", (value) => Game.fromPosition(value)],
    ["bad-argument", (value) => Game.fromPosition(BLOX, value)],
    ["bad-argument", (value) => Game.load(value), "record-too-large"],
    ["bad-argument", (value) => game.play(value), "bad-notation"],
    ["bad-argument", (value) => game.preview(value), "bad-notation"],
    ["bad-argument", (value) => game.events(0, value)],
    ...["view", "events", "at", "resign", "suggest", "proof"].map((call) => [
      "bad-argument",
      (value) => game[call](value),
    ]),
  ];
  for (const [code, call, codeIfHuge = code] of calls) {
    for (const value of [...NEVER_VALID, 0.5, 256, 2 ** 32, true, [], [0], {}]) {
      refused(() => call(value), value === HUGE ? codeIfHuge : code, /\w/);
    }
  }
  for (const value of [...NEVER_VALID, 0.5, true, [], "hard"]) {
    refused(() => game.analyse(value), "bad-argument", /\w/);
  }
  assert.equal(game.save(), record);
  game.play(game.legalMoves()[0]);
  assert.equal(game.moves().length, 2);
});

test("a getter that calls the game back is refused, and the game plays on", () => {
  const game = new Game({ ...BLOX, seed });
  game.play(game.legalMoves()[0]);
  const meddling = {
    get level() {
      return game.undo();
    },
  };
  for (const call of ["view", "resign", "suggest", "analyse"]) {
    refused(() => game[call](meddling), "bad-argument", /a property threw/);
  }
  game.play(game.legalMoves()[0]);
  assert.equal(game.moves().length, 2);
});

test("every field refuses every odd value, and the error names the field", () => {
  const game = new Game({ ...LINE, seed });
  const check = (keys, code, call) => {
    for (const key of keys) {
      for (const value of NEVER_VALID) refused(() => call({ [key]: value }), code, new RegExp(key));
    }
  };
  check(
    ["game", "players", "names", "seed", "options"],
    "bad-setup",
    (field) => new Game({ ...LINE, ...field }),
  );
  check(["level", "millis", "iterations", "seed"], "bad-argument", (field) =>
    game.suggest({ level: "easy", ...field }),
  );
  check(["level", "millis", "iterations", "seed"], "bad-argument", (field) => game.analyse(field));
  for (const table of [BLOX, LINE]) {
    const position = new Game({ ...table, seed }).position();
    check(Object.keys(position), "bad-position", (field) => Game.fromPosition({ ...table, ...field }));
    check(Object.keys(position.options), "bad-setup", (options) => new Game({ ...table, options }));
  }
});

test("a wrong set-up is told its cause", () => {
  const cases = [
    [undefined, /must be an object/],
    [["blox", 2], /must be an object/],
    [{ players: 2 }, /game: missing/],
    [{ ...BLOX, game: "chess" }, /game: found "chess", expected one of blox, battle-line/],
    [{ ...BLOX, game: { blox: null } }, /game: found {"blox":null}, expected a string/],
    [{ ...BLOX, players: "2" }, /players: .*"2", expected a whole number/],
    [{ ...BLOX, players: 2.5 }, /players: found 2.5, expected a whole number/],
    [{ ...BLOX, players: NaN }, /players: .*NaN/],
    [{ ...BLOX, players: 258 }, /players: found 258, expected a whole number, 0 to 255/],
    [{ ...BLOX, players: 0 }, /2 to 4/],
    [{ ...LINE, players: 4 }, /not 4/],
    [{ ...BLOX, seed: 42 }, /seed: found 42, expected a string/],
    [{ ...BLOX, sead: "42" }, /sead: unknown key, .*seed/],
    [{ ...BLOX, names: ["Ann"] }, /1 names for 2 players/],
    [{ ...BLOX, names: ["Ann", null] }, /names\[1\]: .*null, expected a string/],
    [{ ...BLOX, names: ["Ann", "x".repeat(1001)] }, /at most 1000 characters/],
    [{ ...BLOX, options: [] }, /options: must be an object/],
    [{ ...BLOX, options: cyclic }, /holds itself/],
    [{ ...BLOX, options: { handSize: 7 } }, /handSize: unknown key/],
    [{ ...BLOX, options: { board: "k g" } }, /the board has 2 fields/],
    [{ ...LINE, options: { handsize: 7 } }, /handsize: unknown key, .*handSize/],
    [{ ...LINE, options: { handSize: 8 } }, /handSize is 9 or 7, not 8/],
    [{ ...LINE, options: { tactics: 0 } }, /tactics: found 0, expected a boolean/],
    [{ ...LINE, options: { claim: { "turn-start": null } } }, /claim: found {"turn-start":null}, expected a string/],
  ];
  for (const [setup, message] of cases) refused(() => new Game(setup), "bad-setup", message);
});

test("a wrong position is told its cause", () => {
  const cases = [
    [{ game: "blox" }, /players: missing/],
    [{ ...BLOX, options: [] }, /options: found \[\], expected an object/],
    [{ ...BLOX, towers: [] }, /towers: found \[\], expected an object/],
    [{ ...BLOX, towers: { z9: "k" } }, /towers: "z9"/],
    [{ ...BLOX, towers: { c3: "k", C3: "w" } }, /towers: "c3" is given twice/],
    [{ ...BLOX, figures: { c3: 1.5 } }, /figures.c3: found 1.5, expected a seat or "neutral"/],
    [{ ...BLOX, figures: { c3: 2 } }, /no seat 2/],
    [{ ...LINE, turn: 2 }, /no seat 2/],
    [{ ...LINE, flags: [[]] }, /flags\[0\]: found \[\], expected an object/],
    [{ ...LINE, flags: [{}, { sides: [["r11"], []] }] }, /flags\[1\].sides\[0\]\[0\]: "r11" is not a card/],
    [{ ...LINE, flags: [{ fogg: true }] }, /flags\[0\].fogg: unknown key/],
    [{ ...LINE, step: "scout", scout: [2, 2] }, /scout: .*expected an object/],
    [{ ...LINE, hands: [["r1"], ["r1"]] }, /r1 is there twice/],
    [{ ...LINE, hands: [{ troops: 7 }] }, /hands\[0\].troops: unknown key/],
    [{ ...LINE, hands: [{ troop: -1 }] }, /hands\[0\].troop: .*expected a whole number/],
    [{ ...LINE, hands: [{ troop: 255, tactic: 255 }] }, /too few troop cards/],
  ];
  for (const [position, message] of cases)
    refused(() => Game.fromPosition(position), "bad-position", message);
});

test("a wrong seat, move or move number is told its cause", () => {
  const game = new Game({ ...LINE, seed });
  for (const call of ["view", "events", "resign"]) {
    refused(() => game[call](2), "bad-argument", /no seat 2: the seats are 0 to 1/);
    refused(() => game[call]("0"), "bad-argument", /seat: .*expected a whole number/);
  }
  refused(() => game.resign(), "bad-argument", /seat: .*expected a whole number/);
  refused(() => game.at(1), "bad-argument", /past the game's 0 moves/);
  refused(() => game.events(null, 1), "bad-argument", /past the game's 0 moves/);
  refused(() => game.play(), "bad-argument", /move: must be a string/);
  refused(() => game.play("enter c2"), "bad-notation", /"enter" is not a Battle Line move/);
  refused(() => game.play("pass \ud800"), "bad-notation", /follows the end of the move/);
  refused(() => game.suggest({ level: "expert" }), "bad-argument", /"easy", "medium", "hard"/);
  refused(() => game.analyse({ level: "hard" }), "bad-argument", /level: unknown key/);
  refused(() => game.analyse([]), "bad-argument", /must be an object/);
  refused(() => game.play("claim 12"), "bad-notation", /"12" is not a flag/);
  refused(() => game.play("done"), "illegal-move", /not declared/);
  refused(() => game.proof(10), "bad-argument", /"10" is not a flag/);
  refused(() => new Game({ ...BLOX, seed }).proof(1), "bad-argument", /the other game/);
  refused(() => game.suggest({}), "bad-argument", /level/);
  refused(() => game.suggest({ level: "easy", milis: 5 }), "bad-argument", /milis: unknown key/);
});
