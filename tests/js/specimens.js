// Gathers real outputs of the module: one of each shape, with every kind of event, result and refusal.

import { Game, picker, randomPlay } from "./module.js";

const SETUPS = [
  { game: "blox", players: 2 },
  { game: "blox", players: 4, names: ["a", "b", "c", "d"], options: { demolish: "up-to" } },
  { game: "battle-line", players: 2 },
  { game: "battle-line", players: 2, options: { handSize: 7, scoutReturns: "any", possibleTie: "claim" } },
  { game: "battle-line", players: 2, options: { claim: "turn-start", terrain: "locks" } },
  { game: "battle-line", players: 3, options: { tactics: true } },
  { game: "battle-line", players: 2, options: { declare: true } },
];

const BLOX = { game: "blox", players: 3, hands: ["kkgwr", null, null], figures: { a1: 0 } };
const LINE = { game: "battle-line", players: 2, troopDeck: [], tacticDeck: [] };
const won = { owner: 0 };

/** What random play seldom comes to: a position, and the moves to try there. */
const RARE = [
  [{ ...BLOX, towers: { a2: "k" }, stocks: ["kkkgggw", "", ""] }, "demolish a1 a2"],
  [{ ...BLOX, towers: { a2: "k", b1: "k" }, stocks: ["kw", "", ""] }, "build a1 kw", "build a1 rr"],
  [{ ...BLOX, figures: { a1: 0, f1: 1, a3: 1 } }, "knock a1 f1 3", "knock a1 a3 7"],
  [{ ...BLOX, towers: { a4: "k" } }, "demolish a1 a4", "change kkkkkk"],
  [{ ...BLOX, over: true, stocks: ["k", "", ""] }],
  [{ ...BLOX, over: true }],
  [
    { ...LINE, hands: [["scout"], []], flags: [{ sides: [["r1", "r2", "r4"], []] }] },
    "scout",
    "pass",
    "pass",
  ],
  [{ ...LINE, hands: [["darius"], []], tacticsPlayed: [["alexander"], ["scout"]] }, "play darius 1"],
  [{ ...LINE, hands: [["traitor"], []], flags: [{ sides: [[], ["shield"]] }] }, "traitor shield 2"],
  [
    { ...LINE, hands: [["redeploy"], []], flags: [{ sides: [["r1"], []] }] },
    "redeploy r1 1",
    "redeploy r1 discard",
  ],
  [
    {
      ...LINE,
      options: { terrain: "locks" },
      hands: [["deserter"], []],
      flags: [{ sides: [[], ["r1"]], fog: true }],
    },
    "deserter r1",
  ],
  [
    { ...LINE, step: "scout", scout: { draw: 0, return: 1 }, hands: [["r1", "fog"], []] },
    "return fog",
    "pass",
    "return r1",
  ],
  [{ ...LINE, hands: [["scout", "r1"], []], troopDeck: ["r2"] }, "scout"],
  [{ ...LINE, hands: [{ troop: 2 }, { troop: 1, tactic: 1 }] }, "done"],
  [
    { ...LINE, options: { declare: true }, flags: [{ sides: [["r1", "r2", "r4"], []] }] },
    "pass",
    "claim 1",
    "pass",
  ],
  [{ ...LINE, step: "draw", troopDeck: ["r1"] }, "draw tactic"],
  [{ ...LINE, step: "over", flags: [won, won, won] }],
  [{ ...LINE, step: "over", flags: [won, won, {}, won, won, {}, won] }],
];

/** Positions that have every fault between them. */
const FAULTY = [
  { ...BLOX, turn: 3, phase: 0, scores: [0, 0, 0, 0], hands: ["k"], deck: "x", discard: "k".repeat(16) },
  { ...BLOX, towers: { a1: "k" }, stocks: ["k".repeat(10)], figures: { a1: 0, a2: 0, a3: 0, a4: 0, a5: 0, a6: 3 } },
  { ...LINE, step: "claim", passes: 3, flags: [won, won, won, { owner: 2 }, {}, {}, {}, {}, {}, {}] },
  { ...LINE, flags: [{ sides: [["r1", "r2", "r3", "fog"], [], []] }], hands: [["r1"], { tactic: 11 }] },
  { ...LINE, flags: [{ fog: true }, { fog: true }], tacticsPlayed: [["r1"]], discard: ["scout"], troopDeck: ["mud"] },
  { ...LINE, step: "scout", scout: { draw: 1, return: 3 }, hands: [[], ["scout"]] },
  { ...LINE, step: "scout" },
];

/** Fields whose text is one of a fixed set. */
const WORDS = new Set([
  "type",
  "rule",
  "fault",
  "pile",
  "code",
  "reason",
  "formation",
  "step",
  "deck",
  "joker",
  "colour",
  "victim",
]);

/** Every path in `value`, with the type or the fixed word at its end. */
function features(value, path) {
  if (Array.isArray(value)) return value.flatMap((item) => features(item, path));
  if (value === null || typeof value !== "object") return [`${path} ${value === null ? null : typeof value}`];
  const here = `${path}:${value.game ?? value.type ?? value.rule ?? value.fault ?? ""}`;
  return Object.entries(value).flatMap(([key, field]) => {
    const isWord =
      typeof field === "string" &&
      (WORDS.has(key) || path.endsWith("options")) &&
      !/^[kgwr]{2,}$/.test(field);
    return isWord
      ? [`${here}.${key} ${field}`]
      : features(field, `${here}.${key.replace(/^[a-i]\d$/, "field")}`);
  });
}

/** A move that is likely to break a rule. */
function guess(game, pick) {
  const position = game.position();
  if (position.game === "battle-line") {
    const card = pick([...position.hands.flat(), ...position.flags.flatMap((flag) => flag.sides.flat())]);
    const flag = pick([..."123456789"]);
    const verb = pick(["play", "play", "redeploy", "traitor"]);
    return pick([
      `${verb} ${card} ${flag}`,
      pick([`deserter ${card}`, `return ${card}`, "pass", "scout", "draw troop"]),
    ]);
  }
  const [column, row] = [pick([..."abcdefghi"]), pick([..."123456789"])];
  const from = pick([...Object.keys(position.figures), "e5"]);
  const to = pick([
    from[0] + row,
    column + from[1],
    column + row,
    pick([...Object.keys(position.towers), "e5"]),
  ]);
  const move = pick([
    `enter ${to}`,
    `move ${from} ${to}`,
    `demolish ${from} ${to}`,
    `knock ${from} ${to} 3`,
    `build ${from} kw`,
  ]);
  return move + pick(["", ` joker=${pick([..."kgwr"])}`]);
}

/** Lists of values, by the name of the type that they should have. */
export function gatherSpecimens() {
  const specimens = {};
  const known = new Set();
  const keep = (type, ...values) => {
    for (const value of values) {
      const before = known.size;
      features(value, type).forEach((feature) => known.add(feature));
      if (known.size > before) (specimens[type] ??= []).push(value);
    }
  };
  const attempt = (call) => {
    try {
      call();
    } catch (error) {
      keep("GameError", { ...error, message: error.message });
    }
  };
  const look = (game) => {
    keep("View", game.view(), game.view(game.turn() ?? 0));
    keep("Position", game.position());
    keep("PositionInput", game.position());
    if (game.result()) keep("Outcome", game.result());
  };
  const lookBack = (game) => {
    look(game);
    keep("GameEvent", ...game.events(), ...game.events(0), ...game.events(1));
  };

  const pick = picker(1);
  for (const setup of SETUPS) {
    keep("Setup", setup);
    const game = new Game({ ...setup, seed: "types" });
    keep("Advice", ...game.analyse({ iterations: 20, seed: "types" }));
    for (const move of randomPlay(game, pick)) {
      look(game);
      keep("Preview", game.preview(move));
      for (let tries = 0; tries < 20; tries++) attempt(() => game.preview(guess(game, pick)));
    }
    lookBack(game);
    if (setup.game === "battle-line") {
      keep("Proof", ...[1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((flag) => game.proof(flag) ?? []));
    }
    attempt(() => game.stop());
  }
  for (const [position, ...moves] of RARE) {
    keep("PositionInput", position);
    const game = Game.fromPosition(position, "types");
    moves.forEach((move) => attempt(() => game.play(move)));
    lookBack(game);
  }
  for (const position of FAULTY) attempt(() => Game.fromPosition(position));
  for (const end of ["resign", "stop"]) {
    const game = new Game({ ...SETUPS[0], seed: "types" });
    game[end](0);
    look(game);
    [() => game.play("?"), () => game.view(9), () => new Game({}), () => Game.fromPosition({})].forEach(
      attempt,
    );
  }
  for (const record of ["", "blox-battle-line 99", " ".repeat(1_000_001)]) attempt(() => Game.load(record));
  return specimens;
}
