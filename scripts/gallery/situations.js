// What the contact sheets and film strips show. The games are played by the computer, from fixed seeds.

/**
 * @typedef {object} Situation
 * @property {string} [record] The game on the table. With none, the start screen shows.
 * @property {string[]} [saved] Other games that the device has stored.
 * @property {(string | null)[]} [computers] Each seat's level. People play, unless this says otherwise.
 * @property {string} [hold] What to ask for a close-up of, after the taps.
 * @property {boolean} [odds]
 * @property {boolean} [faceToFace]
 * @property {string[]} [taps] Selectors to click, in order. A film strip begins with the last.
 */

const NAMES = ["Ann", "Bo", "Mei", "Omar"];

/** @typedef {import("../../pkg/blox_battle_line.js").Game} Game */

/**
 * @param {typeof import("../../pkg/blox_battle_line.js").Game} Game
 * @returns {Record<string, string>} The records of finished games.
 */
export function playGames(Game) {
  /**
   * @param {"blox" | "battle-line"} name
   * @param {number} players
   */
  function play(name, players, seed = "gallery") {
    const game = new Game({ game: name, players, seed, names: NAMES.slice(0, players) });
    while (game.turn() !== null) {
      // The computer seldom wants tactics, and the pictures need some.
      const tactic = game.legalMoves().find((move) => /^(draw tactic|play (fog|mud)|traitor)/.test(move));
      const count = game.moves().length;
      game.play(tactic && count > 12 && count % 7 < 2 ? tactic : game.suggest({ level: "medium", seed }));
    }
    return game.save();
  }
  return { duel: play("battle-line", 2), trio: play("battle-line", 3), two: play("blox", 2), four: play("blox", 4) };
}

/**
 * @param {typeof import("../../pkg/blox_battle_line.js").Game} Game
 * @param {Record<string, string>} records From `playGames`.
 * @returns {{ screens: Record<string, Situation>, moments: Record<string, Situation> }}
 */
export function situations(Game, records) {
  /**
   * The game just before a move, and the taps that make it.
   * @param {string} name
   * @param {string} type The first event of this type, after a `share` of the game, picks the move. With no
   *   such event it is the last.
   */
  function before(name, type, share = 0) {
    const game = Game.load(records[name]);
    const moves = game.moves();
    const event = game.events().find((event) => event.type === type && event.move >= share * moves.length);
    const at = event?.move ?? moves.length - 1;
    return { record: game.at(at).save(), taps: ["#cover", ...tapsOf(moves[at])] };
  }

  /**
   * The same with its last taps left out, and with computers in the other seats.
   * @param {{ record: string, taps: string[] }} situation
   */
  function alone({ record, taps }, untapped = 1) {
    const game = Game.load(record);
    const computers = game.view().names.map((_, seat) => (seat === game.turn() ? null : ["medium", "hard", "easy"][seat % 3]));
    return { record, computers, taps: taps.slice(1, -untapped) };
  }

  const duel = before("duel", "played", 0.52);
  const three = before("trio", "played", 0.5);
  const four = before("four", "demolished", 0.25);
  const two = before("two", "demolished", 0.2);
  const moments = {
    "battle-line-play": before("duel", "played", 0.4),
    "battle-line-draw": before("duel", "played", 0.3),
    "battle-line-traitor": before("duel", "betrayed"),
    "battle-line-claim": before("duel", "claimed"),
    "battle-line-end": before("duel", "end"),
    "blox-demolition": four,
    "blox-build": before("four", "built", 0.4),
    "blox-knock-off": before("four", "knocked"),
    "blox-phase": before("four", "phase"),
    "blox-end": before("two", "end"),
  };
  moments["battle-line-draw"].taps.push("#pile-troop");
  /**
   * The same on a tablet that lies flat, with the mover's hand open.
   * @param {{ record: string }} situation
   */
  const flat = ({ record }) => ({ record, faceToFace: true, taps: [`#grip-${Game.load(record).turn()}`] });
  const saved = [duel.record, four.record, records.trio];
  const screens = {
    start: {},
    "start-with-saves": { saved },
    "battle-line-2": alone(duel),
    "battle-line-unseen": { ...alone(duel), odds: true, taps: ["#pile-unseen"] },
    "battle-line-3": { ...three, taps: three.taps.slice(0, -1) },
    "battle-line-cover": { record: duel.record },
    "battle-line-flag": { ...alone(duel), taps: ["#flag-3"] },
    "battle-line-over": moments["battle-line-end"],
    "battle-line-replay": { ...moments["battle-line-end"], taps: [...moments["battle-line-end"].taps, "#review"] },
    "battle-line-late": alone(before("duel", "played", 0.66)),
    "blox-2": { ...alone(two, 2), odds: true },
    "blox-4": alone(four),
    "blox-unpicked": { ...alone(four), taps: [] },
    "blox-entering": { ...alone(before("four", "entered", 0.04)), taps: ["#hand-reserve"] },
    "blox-2-flat": flat(two),
    "blox-4-flat": flat(four),
    "battle-line-2-flat": flat(duel),
    "battle-line-3-flat": flat(three),
    "blox-cover": { record: four.record },
    "blox-over": moments["blox-end"],
    "battle-line-card": { record: duel.record, taps: ["#cover"], hold: "#targets [id^=hand-]" },
    "blox-tower": { record: four.record, hold: "[aria-label*=tower][id^=field]" },
    "new-game": { taps: ["#blox-computer"] },
    friends: { taps: ["#battle-line-friends"] },
    lesson: { taps: ["#battle-line-learn", "dialog .body button"] },
    "blox-lesson": { taps: ["#blox-learn", "dialog .body button"] },
    menu: { ...alone(two), taps: ["#tool-menu"] },
    rules: { ...alone(duel), taps: ["#tool-rules"] },
  };
  return { screens, moments };
}

/** @param {string} move */
function tapsOf(move) {
  const [verb, first, second] = move.split(" ");
  const ids = {
    play: [`hand-${first}`, `flag-${second}`],
    traitor: ["hand-traitor", `fielded-${first}`, `flag-${second}`],
    pass: ["pass"],
    enter: ["hand-reserve", `field-${first}`, "confirm"],
    build: [`field-${first}`, "build", "confirm"],
    change: ["hand-0", "change"],
  }[verb];
  return (ids ?? [`field-${first}`, `field-${second}`, "confirm"]).map((id) => `#${id}`);
}
