// All of this device's rooms, over one socket for each relay.

import { Relay } from "./relay.js";
import { Room } from "./room.js";

/** @import { RelayState } from "./relay.js" */

/**
 * @typedef {object} HubListener
 * @property {(relay: string, state: RelayState) => void} onState
 * @property {(room: string, message: Uint8Array) => void} onMessage
 */

/** How often a message that has not got through is looked at again. */
const TICK_MS = 250;
/** A clock that is nearer than this to the site's is not the reason for a refusal. */
const SKEW_MS = 60_000;

/** The time at the site's own host, which every answer of it tells. */
async function siteTime() {
  const response = await fetch("sw.js", { method: "HEAD", cache: "no-store" });
  return Date.parse(response.headers.get("date") ?? "");
}

export class Hub {
  #listener;
  /** @type {Map<string, Room>} By their secrets. */
  #rooms = new Map();
  /** @type {Map<string, Relay>} */
  #relays = new Map();
  /** What to add to this device's clock. */
  #correction = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {HubListener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** @param {[secret: string, key: string, relays: string[]][]} wanted */
  subscribe(wanted) {
    const rooms = wanted.map(([secret, key, relays]) => {
      const known = this.#rooms.get(secret);
      return Object.assign(known?.key === key ? known : new Room(secret, key), { relays });
    });
    this.#rooms = new Map(rooms.map((room) => [room.secret, room]));
    const urls = new Set(rooms.flatMap((room) => room.relays));
    for (const [url, relay] of this.#relays) {
      if (!urls.has(url) && this.#relays.delete(url)) relay.retire();
    }
    for (const url of urls) {
      const relay = this.#relays.get(url) ?? this.#open(url);
      relay.listenTo(rooms.filter((room) => room.relays.includes(url)).map((room) => room.tag));
    }
  }

  /**
   * @param {string} room
   * @param {Uint8Array} message
   * @param {number} urgency
   * @param {string[][]} readers Each of these lists should have a relay that holds the message.
   */
  post(room, message, urgency, readers) {
    this.#rooms.get(room)?.post(message, urgency, readers);
    this.#flush();
  }

  /** After a sleep or an outage, a dead socket may still look open. */
  wake() {
    for (const relay of this.#relays.values()) relay.restart();
  }

  /** @param {string} url */
  #open(url) {
    /** @type {RelayState | undefined} */
    let last;
    const relay = new Relay(url, {
      onState: (state) => {
        if (state === "down" || state === "connecting") for (const room of this.#rooms.values()) room.forget(url);
        if (state !== last) this.#listener.onState(url, (last = state));
      },
      onEvent: (event) => {
        const room = [...this.#rooms.values()].find(({ tag }) => tag === event?.tags?.[0]?.[1]);
        const taken = room?.take(event, url);
        if (room && taken?.bytes) this.#listener.onMessage(room.secret, taken.bytes);
        return Boolean(taken);
      },
      onChange: () => this.#flush(),
      onWrongTime: (refused) => this.#correctClock(refused),
    });
    this.#relays.set(url, relay);
    return relay;
  }

  /**
   * Returns whether the time that was refused was wrong, and a better one is known.
   * @param {number} refused Seconds since 1970.
   */
  async #correctClock(refused) {
    const correction = (await siteTime().catch(() => NaN)) - Date.now();
    // With no answer, the clock itself may have been put right since the last one.
    this.#correction = Number.isNaN(correction) ? 0 : correction;
    return Math.abs(Date.now() + this.#correction - refused * 1000) > SKEW_MS;
  }

  #flush() {
    clearTimeout(this.#timer);
    const seconds = Math.floor((Date.now() + this.#correction) / 1000);
    const relaysOf = (/** @type {Room} */ room) => room.relays.flatMap((url) => this.#relays.get(url) ?? []);
    const waiting = [...this.#rooms.values()].filter((room) => room.flush(relaysOf(room), seconds));
    if (waiting.length > 0) this.#timer = setTimeout(() => this.#flush(), TICK_MS);
  }
}
