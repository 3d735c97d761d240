// How much one relay may be asked to take. Some take six events a minute from an address, and ban who keeps trying.
// The devices of a room often share an address, so all their events count.

export const RECEIPT = 0;
export const SOON = 1;
export const NOW = 2;

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
/** For each urgency, the most events in the last minute that leave room for another, at a relay that has a limit. */
const ROOM_WITH_LIMIT = [1, 3, Infinity];
const ROOM_WITHOUT = [10, 120, Infinity];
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

  /** @param {number} urgency */
  allows(urgency) {
    const room = performance.now() < this.#limitedUntil ? ROOM_WITH_LIMIT : ROOM_WITHOUT;
    return !this.isClosed && this.used <= room[urgency];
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
