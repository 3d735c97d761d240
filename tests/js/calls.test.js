import assert from "node:assert/strict";
import { test } from "node:test";

import { examples } from "./manual.js";
import { Game, finished, picker, randomPlay, refused } from "./module.js";

const TABLES = [
  { game: "blox", players: 2 },
  { game: "blox", players: 3 },
  { game: "blox", players: 4 },
  { game: "battle-line", players: 2 },
  { game: "battle-line", players: 3 },
];

const battleLine = (position) => Game.fromPosition({ game: "battle-line", players: 2, ...position }, "seed");
const blox = (position) => Game.fromPosition({ game: "blox", players: 3, ...position }, "seed");

for (const table of TABLES) {
  const setup = { ...table, seed: "calls" };

  test(`${table.game} for ${table.players}: the calls agree with each other through a whole game`, () => {
    const game = new Game(setup);
    const [positions, moves, seen] = [[], [], []];
    let preview;
    for (const move of randomPlay(game, picker(3))) {
      const [legal, position] = [game.legalMoves(), game.position()];
      assert.equal(new Set(legal).size, legal.length);
      assert.equal(game.turn(), game.view().turn);
      assert.deepEqual(Game.fromPosition(position).position(), position);
      preview = game.preview(move);
      seen.push(...game.play(move));
      assert.deepEqual(preview.result, game.result());
      assert.equal(game.undo(), true);
      assert.deepEqual(game.position(), position);
      positions.push(position);
      moves.push(move);
    }
    assert.deepEqual([game.turn(), game.legalMoves(), game.moves()], [null, [], moves]);
    assert.deepEqual(game.view().result, preview.result);
    assert.deepEqual(game.events(), seen);
    assert.deepEqual(
      game.events(null, 5),
      seen.filter((event) => event.move >= 5),
    );
    assert.deepEqual(game.events(0, moves.length), []);
    positions.forEach((position, count) => assert.deepEqual(game.at(count).position(), position));
    assert.deepEqual(Game.load(game.save()).position(), game.position());
    refused(() => game.play(moves[0]), "game-over", /over/);
    refused(() => game.preview(moves[0]), "game-over", /over/);
  });

  test(`${table.game} for ${table.players}: the computer's answers are legal and repeatable`, () => {
    const game = finished(setup).at(12);
    const [record, legal] = [game.save(), game.legalMoves()];
    const search = { iterations: 60, seed: "luck" };
    for (const level of ["easy", "medium", "hard", 1, 7]) {
      assert.equal(game.suggest({ level, ...search }), game.suggest({ level, ...search }));
      for (const limit of [
        search,
        { millis: 0 },
        { iterations: 0 },
        { iterations: 2 ** 32 - 1, millis: 5 },
      ]) {
        assert.ok(legal.includes(game.suggest({ level, ...limit })), level);
      }
    }
    assert.deepEqual(game.analyse(search), game.analyse(search));
    for (const advice of [
      game.analyse(search),
      game.analyse({ millis: 0 }),
      game.analyse({ iterations: 0 }),
    ]) {
      assert.ok(advice.length > 0);
      assert.ok(advice.every(({ move, chance }) => legal.includes(move) && chance >= 0 && chance <= 1));
      assert.deepEqual(
        advice,
        advice.toSorted((a, b) => b.chance - a.chance),
      );
    }
    assert.equal(game.save(), record);
  });

  test(`${table.game} for ${table.players}: values are plain data`, () => {
    const game = finished(setup).at(20);
    const values = [
      game.view(),
      game.view(1),
      game.events(1),
      game.position(),
      game.preview(game.legalMoves()[0]),
    ];
    assert.deepEqual(JSON.parse(JSON.stringify(values)), values);
  });
}

test("a seed fixes the deal, and without one it is random", () => {
  const deal = (seed) => new Game({ game: "battle-line", players: 2, seed }).position();
  assert.deepEqual(deal("42"), deal("42"));
  assert.notDeepEqual(deal("42"), deal("43"));
  assert.notDeepEqual(deal(undefined), deal(undefined));
});

test("a view has the names and every option, and undefined counts as left out", () => {
  const options = { handSize: 7, claim: undefined };
  const view = new Game({ game: "battle-line", players: 2, names: ["Ann", "小明"], options, seed: "1" }).view(1);
  assert.deepEqual([view.names, view.seat, view.hand.length], [["Ann", "小明"], 1, 7]);
  assert.deepEqual(view.options, {
    declare: false,
    tactics: true,
    handSize: 7,
    scoutReturns: "troops",
    possibleTie: "wait",
    claim: "after-play",
    terrain: "stays",
  });
  assert.deepEqual(new Game({ game: "blox", players: 2 }).view().names, ["Player 1", "Player 2"]);
});

test("only the seat that drew or returned a card is told which", () => {
  const game = battleLine({ hands: [["scout", "r1"], ["b1"]], troopDeck: ["y4", "y5", "y6"] });
  const moves = ["scout", "draw troop", "draw troop", "draw troop", "return y5", "return r1"];
  const told = moves.flatMap((move) => game.play(move));
  const secret = /"(y4|y5|y6|r1)"/;
  assert.match(JSON.stringify(game.events(0)), secret);
  assert.deepEqual(game.view(0).known, [
    { card: "y5", place: { deck: 1 } },
    { card: "r1", place: { deck: 0 } },
  ]);
  for (const seat of [1, null]) {
    const { unseen, flags, ...rest } = game.view(seat);
    assert.deepEqual([unseen.length, flags], [60, game.view(0).flags]);
    assert.doesNotMatch(JSON.stringify([told, game.events(seat), rest]), secret);
  }
});

test("a position is taken as it stands, and the next move claims", () => {
  const game = battleLine({
    flags: [
      {
        sides: [
          ["r8", "r9", "r10"],
          ["b1", "g1", "y2"],
        ],
      },
    ],
    hands: [["g5"], []],
  });
  const [flag] = game.view().flags;
  assert.deepEqual([flag.owner, flag.first], [null, 0]);
  assert.deepEqual(flag.sides[0].formation, { formation: "straight-flush", sum: 27 });
  assert.deepEqual(game.preview("play g5 2").claims, [1]);
  assert.deepEqual(game.play("  PLAY  G5 2 "), [
    { move: 0, type: "played", seat: 0, card: "g5", flag: 2 },
    { move: 0, type: "claimed", seat: 0, flag: 1 },
  ]);
  assert.deepEqual(game.moves(), ["play g5 2"]);
});

test("a Blox preview tells the cost and the points, and a refusal the field in the way", () => {
  const towers = { a2: "k", i9: "g", g9: "w", c1: "kk" };
  const game = blox({ hands: ["kgwrr"], figures: { a1: 0 }, towers });
  assert.deepEqual(game.preview("demolish a1 a2"), {
    move: "demolish a1 a2",
    cards: "k",
    joker: null,
    points: 1,
    phase: null,
    lastRound: false,
    claims: [],
    result: null,
  });
  for (const call of ["preview", "play"]) {
    const error = refused(() => game[call]("move a1 d1"), "illegal-move", /blocked at c1/);
    assert.deepEqual([error.rule, error.field], ["path-blocked", "c1"]);
  }
  game.play("change rwk");
  assert.deepEqual(game.moves(), ["change kwr"]);
});

test("a copy is a game of its own, and undo stops at the start", () => {
  const game = finished({ game: "blox", players: 2, seed: "copy" });
  const [record, copy] = [game.save(), game.at(1)];
  assert.deepEqual([copy.undo(), copy.undo(), copy.moves()], [true, false, []]);
  assert.equal(game.save(), record);
});

test("resigning and stopping end the game, are saved, and can be taken back", () => {
  const game = blox({ scores: [9, 2, 5] });
  const endings = [
    [() => game.resign(0), { winners: [2], reason: "resignation" }],
    [() => game.stop(), { winners: [], reason: "stopped" }],
  ];
  for (const [end, result] of endings) {
    end();
    assert.deepEqual(
      [game.result(), game.turn(), game.view().turn, game.legalMoves()],
      [result, null, null, []],
    );
    assert.deepEqual(Game.load(game.save()).result(), result);
    refused(end, "game-over", /over/);
    refused(() => game.suggest({ level: "easy" }), "game-over", /over/);
    refused(() => game.analyse(), "game-over", /over/);
    assert.deepEqual([game.undo(), game.result(), game.turn()], [true, null, 0]);
  }
});

test("a record's faults have their codes", () => {
  const record = new Game({ game: "blox", players: 2 }).save();
  assert.equal(refused(() => Game.load(record.replace("players 2", "players 9")), "bad-record", /9/).line, 3);
  refused(() => Game.load(record.replace("line 1", "line 4")), "newer-record", /version 4/);
  refused(() => Game.load(record + "一".repeat(400_000)), "record-too-large", /1 MB/);
});

test("the manual's record and positions open as they are written", () => {
  const [record] = examples("text");
  assert.equal(Game.load(record).save(), record);
  const positions = examples("json").map((text) => JSON.parse(text));
  assert.equal(positions.length, 2);
  for (const given of positions) {
    const { options, flags, ...rest } = Game.fromPosition(given).position();
    assert.deepEqual({ ...given, ...rest }, given);
    assert.deepEqual([{ ...options, ...given.options }, flags?.[0]], [options, given.flags?.[0]]);
  }
});
