// One room's latest message from this device, and which relays to write it to. Every relay is read, but a message
// goes only to a few: one that each other device can read, and spare copies where they cost nothing.

import { equalBytes } from "@noble/ciphers/utils.js";

import { NOW, RECEIPT } from "./budget.js";
import { Envelopes } from "./envelope.js";

/** @import { NostrEvent } from "./envelope.js" */
/** @import { Relay } from "./relay.js" */

/** A relay that has not handed a message back by then is not waited for. */
const HEDGE_MS = 1000;
/** A receipt waits so long for a message that makes it needless. */
const RECEIPT_MS = 1500;
/** Relays forget, so a message is kept at so many, if they have been idle. */
const COPIES = 3;
/** So many messages are remembered, to pass each on once however many relays bring it. */
const MAX_REMEMBERED = 64;

/**
 * @typedef {object} Outgoing
 * @property {Uint8Array} bytes
 * @property {number} urgency
 * @property {string[][]} readers
 * @property {number} due
 * @property {Map<string, { id: string, at: number }>} offers By relay.
 * @property {Map<number, NostrEvent>} events By their time.
 */

export class Room {
  /** @type {string[]} */
  relays = [];
  #envelopes;
  /** @type {Outgoing | undefined} */
  #outgoing;
  /** @type {Map<string, { bytes: Uint8Array, time: number }>} This device's latest event at each relay. */
  #kept = new Map();
  /** @type {Map<string, number>} The time of the last event offered to each. */
  #offered = new Map();
  /** @type {Uint8Array[]} */
  #seen = [];

  /**
   * @param {string} secret
   * @param {string} key This device's own.
   */
  constructor(secret, key) {
    this.secret = secret;
    this.key = key;
    this.#envelopes = new Envelopes(secret, key);
    this.tag = this.#envelopes.tag;
  }

  /**
   * @param {Uint8Array} bytes
   * @param {number} urgency
   * @param {string[][]} readers
   */
  post(bytes, urgency, readers) {
    // It stands in for any message that has not got through.
    const unsent = this.#outgoing && !this.relays.some((url) => this.#holds(url)) ? this.#outgoing.urgency : RECEIPT;
    const highest = Math.max(urgency, unsent);
    const due = performance.now() + (highest === RECEIPT ? RECEIPT_MS : 0);
    this.#outgoing = { bytes, urgency: highest, readers, due, offers: new Map(), events: new Map() };
  }

  /**
   * What a relay has brought: nothing unless it is genuine, and no `bytes` unless they are new.
   * @param {NostrEvent} event
   * @param {string} url
   * @returns {{ bytes?: Uint8Array } | undefined}
   */
  take(event, url) {
    const bytes = this.#envelopes.open(event);
    if (!bytes) return undefined;
    if (event.pubkey === this.#envelopes.author && event.created_at >= (this.#kept.get(url)?.time ?? 0)) {
      // Another tab's later message has all that this one had.
      if (this.#holds(url) && !equalBytes(bytes, this.#kept.get(url)?.bytes ?? bytes)) this.#outgoing = undefined;
      this.#kept.set(url, { bytes, time: event.created_at });
    }
    if (this.#seen.some((known) => equalBytes(known, bytes))) return {};
    this.#seen = [bytes, ...this.#seen.slice(0, MAX_REMEMBERED)];
    return { bytes };
  }

  /** @param {string} url A relay that must show again what it has. */
  forget(url) {
    this.#kept.delete(url);
    this.#offered.delete(url);
  }

  /**
   * Offers the message wherever it is needed and may go. Returns whether that is not yet done.
   * @param {Relay[]} relays This room's.
   * @param {number} seconds The time, since 1970.
   */
  flush(relays, seconds) {
    const outgoing = this.#outgoing;
    if (!outgoing) return false;
    if (performance.now() < outgoing.due) return true;
    const isOnItsWay = (/** @type {Relay} */ relay) => relay.isOffered(outgoing.offers.get(relay.url)?.id ?? "");
    const isCounted = (/** @type {Relay} */ relay) =>
      this.#holds(relay.url) || (isOnItsWay(relay) && performance.now() < (outgoing.offers.get(relay.url)?.at ?? 0) + HEDGE_MS);
    const isFree = (/** @type {Relay} */ relay) => relay.isReady && !this.#holds(relay.url) && !isOnItsWay(relay);
    const leastUsed = [...relays].sort((one, other) => one.budget.used - other.budget.used);

    const readable = outgoing.readers.map((urls) => leastUsed.filter(({ url }) => urls.includes(url)));
    const needs = [...readable.filter((some) => some.length > 0).sort((a, b) => a.length - b.length), leastUsed];
    // What does not fit the budgets goes to the busiest relay, so that the others keep their room for moves. Once one
    // has turned out to have a limit, it waits instead.
    const mayOverflow = !relays.some((relay) => relay.budget.hasLimit);
    for (const some of needs) {
      const free = some.some(isCounted) ? [] : some.filter(isFree);
      const relay = free.find((it) => it.budget.allows(outgoing.urgency)) ?? free.findLast((it) => mayOverflow && it.budget.allowsOverflow);
      if (relay) this.#offer(relay, outgoing, seconds);
    }
    const spare = leastUsed.filter((it) => isFree(it) && it.budget.used === 0 && it.budget.allows(RECEIPT));
    const wanted = outgoing.urgency === NOW ? COPIES - relays.filter(isCounted).length : 0;
    for (const relay of spare.slice(0, Math.max(wanted, 0))) this.#offer(relay, outgoing, seconds);
    return !needs.every((some) => some.some(({ url }) => this.#holds(url)));
  }

  /** @param {string} url */
  #holds(url) {
    const kept = this.#kept.get(url);
    return Boolean(kept && this.#outgoing && equalBytes(kept.bytes, this.#outgoing.bytes));
  }

  /**
   * @param {Relay} relay
   * @param {Outgoing} outgoing
   * @param {number} seconds
   */
  #offer(relay, outgoing, seconds) {
    // A relay keeps only the later of two events, and may keep the older of two from the same second. A time that
    // it has refused binds nothing.
    const offered = this.#offered.get(relay.url) ?? 0;
    const time = Math.max(seconds, (this.#kept.get(relay.url)?.time ?? 0) + 1, offered < seconds + 60 ? offered + 1 : 0);
    const event = outgoing.events.get(time) ?? this.#envelopes.seal(outgoing.bytes, time);
    outgoing.events.set(time, event);
    outgoing.offers.set(relay.url, { id: event.id, at: performance.now() });
    this.#offered.set(relay.url, time);
    relay.offer(event);
  }
}
