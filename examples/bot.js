// A player for both games. See how strong it is: scripts/ladder examples/bot.js

/** @param {{ view: any, moves: string[] }} turn Its seat's view, and the legal moves. */
export default function choose({ view, moves }) {
  /** @param {string} move */
  function score(move) {
    const [verb, card, flag] = move.split(" ");
    if (view.game === "blox") return ["change", "move", "enter", "knock", "demolish", "build"].indexOf(verb);
    if (verb !== "play") return move === "draw troop" ? 0 : -50;
    const value = Number(card.slice(1));
    /** @type {string[]} */
    const side = view.flags[Number(flag) - 1].sides[view.seat].cards;
    if (Number.isNaN(value)) return -40;
    const gaps = side.map((other) => Math.abs(Number(other.slice(1)) - value));
    const isFlush = side.every((other) => other[0] === card[0]);
    const fit = isFlush && gaps.every((gap) => gap <= 2) ? 30 : gaps.every((gap) => gap === 0) ? 20 : isFlush ? 0 : -30;
    return fit * Math.min(side.length, 1) + (fit < 0 ? -value : value) - Math.abs(Number(flag) - 5) / 2;
  }
  return moves.reduce((best, move) => (score(move) > score(best) ? move : best));
}
