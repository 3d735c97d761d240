// A short game of each kind, which a person wins in two turns whatever the computer does between them.

/**
 * Each turn has its `moves`, and the `gestures` that make them: a target's id to tap, or two ids to drag between.
 * @type {{ position: import("../../pkg/blox_battle_line.js").PositionInput,
 *          turns: { moves: string[], gestures: string[][] }[] }[]}
 */
export const GAMES = [
  {
    position: {
      game: "blox",
      players: 2,
      phase: 4,
      figures: { e5: 0 },
      towers: { e6: "kkkk", e7: "gggg", a9: "wwww" },
      hands: ["kkkkg", "rrrrr"],
      jokers: [false, false],
      deck: "ggggrrrrrwwwwwww",
    },
    turns: [
      { moves: ["demolish e5 e6"], gestures: [["field-e5"], ["field-e6"], ["confirm"]] },
      { moves: ["demolish e6 e7"], gestures: [["field-e6"], ["field-e7"], ["confirm"]] },
    ],
  },
  {
    position: {
      game: "battle-line",
      players: 2,
      options: { possibleTie: "claim" },
      flags: [{ owner: 0 }, { owner: 0 }, { sides: [["r8"], []] }],
      hands: [
        ["r9", "r10", "b1"],
        ["g1", "y5", "p7"],
      ],
    },
    turns: [
      { moves: ["play r9 3", "draw troop"], gestures: [["hand-r9"], ["flag-3"], ["pile-troop"]] },
      { moves: ["play r10 3"], gestures: [["hand-r10", "flag-3"]] },
    ],
  },
];
