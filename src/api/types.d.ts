/// <reference lib="esnext.disposable" />

// docs/api.md explains these shapes. A later release may add fields, and members to the unions.

/** A place at the table, counted from 0 in the order of play. */
export type Seat = number;
export type GameName = "blox" | "battle-line";

export type Setup = {
  players: number;
  /** One for each seat. By default "Player 1" and so on. */
  names?: readonly string[] | null;
  /** Any text. By default the deal is random. */
  seed?: string | null;
} & (
  | { game: "blox"; options?: Partial<BloxOptions> | null }
  | { game: "battle-line"; options?: Partial<BattleLineOptions> | null }
);

/** 1 is the weakest. `"easy"` is 2, `"medium"` is 6 and `"hard"` is 8. */
export type Level = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | "easy" | "medium" | "hard";

export interface SearchOptions {
  /** The most milliseconds to take. */
  millis?: number;
  /** The amount of search, for Hard and for analysis. With a `seed`, the answer is repeatable. */
  iterations?: number;
  seed?: string;
}

export interface SuggestOptions extends SearchOptions {
  level: Level;
}

export interface Advice {
  move: string;
  /** The mover's chance of winning the game, from 0 to 1. */
  chance: number;
}

export interface Outcome {
  /** Several seats share a win; a stopped game has none. */
  winners: Seat[];
  reason: Reason;
}

export type Reason =
  "score" | "stock" | "tie" | "breakthrough" | "envelopment" | "settlement" | "resignation" | "stopped";

/** What a move would cost, score and claim. */
export interface Preview {
  move: string;
  /** Blox: the cards that leave the hand. */
  cards: BloxColours;
  /** Blox: the colour that the joker stands for. */
  joker: BloxColour | null;
  /** Blox: the points scored. */
  points: number;
  /** Blox: the phase that would begin. */
  phase: number | null;
  /** Blox: whether the last round would begin. */
  lastRound: boolean;
  /** Battle Line: the flags that the mover would take. */
  claims: Flag[];
  result: Outcome | null;
}

export type View = BloxView | BattleLineView;
export type Position = BloxPosition | BattleLinePosition;
export type PositionInput = BloxPositionInput | BattleLinePositionInput;
/** `move` is the number of the move that the event was part of, from 0. */
export type GameEvent = { move: number } & (BloxEvent | BattleLineEvent);
export type PositionFault = BloxPositionFault | BattleLinePositionFault;
export type Refusal = BloxRefusal | BattleLineRefusal;

/** What every call throws when it refuses. The `code` is stable; the `message` may change. */
export type GameError = Error & { name: "GameError" } & (
    | ({ code: "illegal-move" } & Refusal)
    | { code: "bad-record"; /** Counted from 1. */ line: number }
    | { code: "bad-position"; /** All of them, if the position was well formed. */ faults?: PositionFault[] }
    | { code: "bad-setup" | "bad-notation" | "bad-argument" | "game-over" }
    | { code: "record-too-large" | "newer-record" | "no-randomness" }
  );

/** What the views of both games have. */
export interface CommonView {
  /** Whose view it is; `null` for an onlooker. */
  seat: Seat | null;
  players: number;
  names: string[];
  turn: Seat | null;
  result: Outcome | null;
}

// Blox

/** Black, grey, white, red. */
export type BloxColour = "k" | "g" | "w" | "r";
/** Cards or blocks as their letters, in the order `kgwr`. */
export type BloxColours = string;
/** Blocks as their letters, bottom block first. */
export type Tower = string;
/** From `a1`, bottom left, to `i9`. */
export type Field = string;
export type Owner = Seat | "neutral";

export interface BloxOptions {
  demolish: "exact" | "up-to";
  /** Nine lines of nine fields, top row first: `g r k1 …`. */
  board: string;
}

/** What a Blox view and a position share. Lists have an entry for each seat. */
export interface BloxTable {
  game: "blox";
  options: BloxOptions;
  phase: number;
  /** The turns since the last demolition, build or change of phase. */
  idle: number;
  /** Whether the last round is being played out. */
  ending: boolean;
  towers: Record<Field, Tower>;
  figures: Record<Field, Owner>;
  stocks: BloxColours[];
  /** Whether each joker is face up. */
  jokers: boolean[];
  scores: number[];
  discard: BloxColours;
}

export interface BloxView extends CommonView, BloxTable {
  demolishHeights: number[];
  buildHeight: number;
  /** The towers left of the phase's own height. */
  towersLeft: number;
  /** The value of `idle` that ends a phase. */
  idleLimit: number;
  /** Each seat's figures off the board. */
  reserves: number[];
  hand: BloxColours | null;
  deckSize: number;
}

export interface BloxPosition extends BloxTable {
  players: number;
  turn: Seat;
  over: boolean;
  /** The reshuffles so far. */
  shuffles: number;
  hands: BloxColours[];
  /** Top card first. */
  deck: string;
}

export interface BloxPositionInput extends Partial<Omit<BloxPosition, "options" | "hands">> {
  game: "blox";
  players: number;
  options?: Partial<BloxOptions>;
  /** A hand that is `null` is dealt. */
  hands?: (BloxColours | null)[];
}

/** A seat paid with `cards` from its hand and, if `joker` names a colour, with its joker. */
export interface BloxAction {
  seat: Seat;
  cards: BloxColours;
  joker: BloxColour | null;
}

export type BloxEvent =
  | (BloxAction & { type: "entered"; to: Field })
  | (BloxAction & { type: "moved"; from: Field; to: Field })
  | (BloxAction & { type: "demolished"; from: Field; to: Field; tower: Tower; points: number })
  | (BloxAction & { type: "built"; field: Field; tower: Tower; points: number })
  | (BloxAction & { type: "knocked"; from: Field; to: Field; victim: Owner; points: number })
  | { type: "changed"; seat: Seat; cards: BloxColours }
  | { type: "reshuffled" }
  | { type: "drew"; seat: Seat; count: number; cards: BloxColours | null }
  | { type: "phase"; phase: number; stalled: boolean }
  | { type: "last-round"; stalled: boolean };

export type BloxRefusal =
  | { rule: "no-figure-left" | "stock-full" | "knock-count" | "change-count" | "joker-down" }
  | { rule: "no-figure" | "occupied" | "no-entrance" | "not-in-line" | "path-blocked"; field: Field }
  | { rule: "stops-earlier" | "no-tower" | "not-open" | "no-victim"; field: Field }
  | { rule: "path-has-tower-colour" | "path-has-victim-colour"; field: Field; colour: BloxColour }
  | { rule: "missing-blocks" | "missing-cards" | "joker-colour"; colour: BloxColour }
  | { rule: "wrong-height"; field: Field; height: number; phase: number }
  | { rule: "build-height"; height: number };

export type BloxPositionFault =
  | { fault: "extra-seats"; key: string }
  | { fault: "no-such-turn"; seat: Seat }
  | { fault: "no-such-phase"; phase: number }
  | { fault: "tower-and-figure"; field: Field }
  | { fault: "no-such-owner" | "extra-figure"; field: Field; seat: Seat }
  | { fault: "extra-blocks" | "extra-cards"; colour: BloxColour }
  | { fault: "hand-size"; seat: Seat; cards: number }
  | { fault: "deck-letters" };

// Battle Line

/** A troop such as `r7`, or a tactic such as `darius`. */
export type Card = string;
/** From 1 to 9. */
export type Flag = number;
export type Deck = "troop" | "tactic";
/** How many cards there are of each kind. */
export type Backs = Record<Deck, number>;
export type Formation = "sum" | "straight" | "flush" | "three-of-a-kind" | "straight-flush";

export interface Strength {
  formation: Formation;
  sum: number;
}

export interface BattleLineOptions {
  tactics: boolean;
  handSize: 7 | 9;
  scoutReturns: "troops" | "any";
  possibleTie: "wait" | "claim";
  claim: "after-play" | "turn-start";
  terrain: "stays" | "locks";
  /** Whether claims are moves. Otherwise the engine makes them. */
  declare: boolean;
}

/** What a Battle Line view and a position share. */
export interface BattleLineTable {
  game: "battle-line";
  options: BattleLineOptions;
  step: "play" | "draw" | "scout" | "claim" | "over";
  /** During Scout, what is still to do. */
  scout: { draw: number; return: number } | null;
  /** The passes just made in a row. */
  passes: number;
  /** A list for each seat. */
  tacticsPlayed: Card[][];
  discard: Card[];
}

export interface FlagState<Side> {
  /** One for every seat. */
  sides: Side[];
  fog: boolean;
  mud: boolean;
  /** The seat whose side has been complete the longest. */
  first: Seat | null;
  owner: Seat | null;
}

export interface FlagView extends FlagState<SideView> {
  /** The two seats that fight over it. */
  seats: [Seat, Seat];
  /** The number of cards in a complete side. */
  size: number;
}

export interface SideView {
  cards: Card[];
  /** Set once the side is complete. */
  formation: Strength | null;
  /** The best that it can still become with unseen troops; `null` if it cannot be filled. */
  best: Strength | null;
  /** Unseen troops that would make it so. */
  bestWith: Card[];
}

export interface BattleLineView extends CommonView, BattleLineTable {
  /** From flag 1. */
  flags: FlagView[];
  hand: Card[] | null;
  hands: Backs[];
  decks: Backs;
  /** The troops that are neither at a flag nor discarded. */
  unseen: Card[];
  /** What the viewer's Scout put back: under so many cards of its deck, or in a seat's hand. */
  known: { card: Card; place: { deck: number } | { hand: Seat } }[];
}

export interface BattleLinePosition extends BattleLineTable {
  players: number;
  turn: Seat;
  /** The cards that Scout put back. */
  scouted: Card[];
  /** From flag 1. */
  flags: FlagState<Card[]>[];
  hands: Card[][];
  /** Top card first. */
  troopDeck: Card[];
  /** Top card first. */
  tacticDeck: Card[];
}

export interface BattleLinePositionInput extends Partial<Omit<BattleLinePosition, "options" | "flags" | "hands">> {
  game: "battle-line";
  players: number;
  options?: Partial<BattleLineOptions>;
  flags?: Partial<FlagState<Card[]>>[];
  /** A hand that is given as backs is dealt from the cards not placed elsewhere. */
  hands?: (Card[] | Partial<Backs>)[];
}

/** Why a claimed flag could not be lost. */
export interface Proof {
  flag: Flag;
  /** The seat that claimed it. */
  seat: Seat;
  rival: Seat;
  /** The claimer's formation. */
  formation: Strength;
  /** The best that the other side was or could still become; `null` if it could not be filled. */
  best: Strength | null;
  /** Unseen troops that would have made it so. */
  bestWith: Card[];
  /** Troops at flags or in the discards that ruled out anything better. */
  ruledOutBy: Card[];
}

/** A place where a position lists cards. */
export type Pile =
  | { pile: "side"; flag: Flag; seat: Seat }
  | { pile: "terrain"; flag: Flag }
  | { pile: "hand" | "tactics-played"; seat: Seat }
  | { pile: "deck"; deck: Deck }
  | { pile: "discard" | "scout" };

export type BattleLinePositionFault =
  | { fault: "extra-flags" | "nothing-to-draw" | "scout-step" | "scout-counts" | "claim-step" | "all-passed" }
  | { fault: "extra-seats"; key: string }
  | { fault: "extra-sides"; flag: Flag }
  | { fault: "no-such-turn" | "nothing-to-return" | "already-won"; seat: Seat }
  | { fault: "card-twice"; card: Card; piles: [Pile, Pile] }
  | { fault: "card-misplaced"; card: Card; pile: Pile }
  | { fault: "outside-front"; flag: Flag; seat: Seat }
  | { fault: "side-overfull"; flag: Flag; seat: Seat; size: number }
  | { fault: "hand-overfull"; seat: Seat; size: number }
  | { fault: "nothing-to-deal"; seat: Seat; deck: Deck };

export type BattleLineEvent =
  | { type: "played"; seat: Seat; card: Card; flag: Flag }
  | { type: "scouted" | "passed"; seat: Seat }
  | { type: "redeployed"; seat: Seat; card: Card; from: Flag; to: Flag | null }
  | { type: "deserted"; seat: Seat; victim: Seat; card: Card; from: Flag }
  | { type: "betrayed"; seat: Seat; victim: Seat; card: Card; from: Flag; to: Flag }
  | { type: "drew" | "returned"; seat: Seat; deck: Deck; card: Card | null }
  | { type: "claimed" | "settled"; seat: Seat; flag: Flag };

export type BattleLineRefusal =
  | { rule: "must-play" | "must-draw" | "must-return" | "nothing-to-scout" | "cannot-pass" }
  | { rule: "not-in-hand" | "not-for-flag" | "second-leader" | "not-own-card"; card: Card }
  | { rule: "not-rival-card" | "not-a-troop" | "return-troops"; card: Card }
  | { rule: "outside-front" | "flag-claimed" | "side-full" | "terrain-locks" | "same-flag"; flag: Flag }
  | { rule: "must-finish" | "claims-automatic" }
  | { rule: "not-proved"; flag: Flag; /** Unseen troops with which the other side would win or tie. */ cards: Card[] }
  | { rule: "tactic-limit"; seat: Seat }
  | { rule: "deck-empty"; deck: Deck };
