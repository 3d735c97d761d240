// A room's letters, through all of its relays at once.

import { Envelopes } from "./envelope.js";
import { Relay } from "./relay.js";

/** @import { NostrEvent } from "./envelope.js" */
/** @import { RelayState } from "./relay.js" */

/**
 * @typedef {object} ChannelListener
 * @property {(relay: string, state: RelayState) => void} onState
 * @property {(letter: Uint8Array, isFresh: boolean) => void} onLetter
 */

/** So many letters are remembered, to pass each on once however many relays bring it. */
const MAX_REMEMBERED = 256;
/** A sealed letter starts with its nonce, which no other has. This is its length in base 64. */
const NONCE_LENGTH = 32;

export class Channel {
  #envelopes;
  #relays;
  #listener;
  /** @type {Set<string>} */
  #seen = new Set();
  /** The time of this device's latest event. */
  #time = 0;
  #lifetime = new AbortController();

  /**
   * @param {{ roomSecret: string, deviceSecret: string, relays: string[] }} room
   * @param {ChannelListener} listener
   */
  constructor({ roomSecret, deviceSecret, relays }, listener) {
    this.#envelopes = new Envelopes(roomSecret, deviceSecret);
    this.#listener = listener;
    this.#relays = relays.map(
      (url) =>
        new Relay(url, this.#envelopes.filter, {
          onState: (state) => listener.onState(url, state),
          onEvent: (event, isFresh) => this.#take(event, isFresh),
        }),
    );
    const { signal } = this.#lifetime;
    addEventListener("online", () => this.#reconnect(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#reconnect(), { signal });
  }

  /** @param {Uint8Array} letter */
  post(letter) {
    // Of two events from the same second, a relay may keep the older.
    this.#time = Math.max(Math.floor(Date.now() / 1000), this.#time + 1);
    const event = this.#envelopes.seal(letter, this.#time);
    for (const relay of this.#relays) relay.publish(event);
  }

  close() {
    this.#lifetime.abort();
    for (const relay of this.#relays.splice(0)) relay.close();
  }

  #reconnect() {
    for (const relay of this.#relays) relay.reconnect();
  }

  /**
   * @param {NostrEvent} event
   * @param {boolean} isFresh
   */
  #take(event, isFresh) {
    const letter = this.#envelopes.open(event);
    if (!letter) return false;
    if (event.pubkey === this.#envelopes.author) this.#time = Math.max(this.#time, event.created_at);
    const nonce = event.content.slice(0, NONCE_LENGTH);
    if (!this.#seen.has(nonce)) {
      if (this.#seen.size === MAX_REMEMBERED) this.#seen.clear();
      this.#seen.add(nonce);
      this.#listener.onLetter(letter, isFresh);
    }
    return true;
  }
}
