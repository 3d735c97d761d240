// How much one relay may be asked to take. Some take six events a minute from an address, and ban who keeps trying.
// The devices of a room often share an address, so all their events count.

export const RECEIPT = 0;
export const SOON = 1;
export const NOW = 2;

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
/** For each urgency, the most events in the last minute that leave room for another. What is left is for moves. */
const ROOM = [1, 3, Infinity];
/** The most that even a relay with no known limit is asked to take in a minute, but for moves. */
const MOST = 120;
/** The first wait after each kind of refusal (NIP-01, NIP-42). It doubles while they go on. */
const WAITS_MS = new Map([
  ["rate-limited", 15_000],
  ["error", 15_000],
  ["invalid", 30_000],
  ["dropped", 5 * MINUTE_MS],
]);

export class Budget {
  /** @type {Map<string, number>} When each of the last minute's events was seen. */
  #events = new Map();
  #limitedUntil = 0;
  #closedUntil = 0;
  #refusals = 0;

  /** @param {string} id */
  count(id) {
    if (!this.#events.has(id)) this.#events.set(id, performance.now());
  }

  /** The events of the last minute. */
  get used() {
    for (const [id, time] of this.#events) if (time < performance.now() - MINUTE_MS) this.#events.delete(id);
    return this.#events.size;
  }

  get isClosed() {
    return performance.now() < this.#closedUntil;
  }

  /** Whether it has said `rate-limited` within the last hour. */
  get hasLimit() {
    return performance.now() < this.#limitedUntil;
  }

  /** @param {number} urgency */
  allows(urgency) {
    return !this.isClosed && this.used <= ROOM[urgency];
  }

  /** Whether it may be tried for more than the strictest relays take. */
  get allowsOverflow() {
    return !this.isClosed && !this.hasLimit && this.used <= MOST;
  }

  taken() {
    this.#refusals = 0;
  }

  /**
   * A relay that wants work, a login or another author will not change its mind soon.
   * @param {string} kind
   * @param {string} id The event's, which used up nothing.
   */
  refused(kind, id) {
    this.#events.delete(id);
    const wait = (WAITS_MS.get(kind) ?? HOUR_MS) * 2 ** (kind === "invalid" ? 0 : this.#refusals++);
    this.#closedUntil = performance.now() + Math.min(wait, HOUR_MS);
    if (kind === "rate-limited") this.#limitedUntil = performance.now() + HOUR_MS;
  }

  /** What a refusal was for has been put right. */
  reopen() {
    this.#closedUntil = 0;
  }
}
