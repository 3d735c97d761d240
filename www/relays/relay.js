// One relay, with one subscription for all the rooms that meet at it. An event counts as kept only when the relay
// hands it back, since some say yes and drop it.

import { Budget } from "./budget.js";
import { filterFor } from "./envelope.js";
import { PATIENCE_MS, Socket } from "./socket.js";

/** @import { NostrEvent } from "./envelope.js" */
/** @typedef {"connecting" | "online" | "refusing" | "wrong-clock" | "down"} RelayState */

/**
 * @typedef {object} RelayListener
 * @property {(state: RelayState) => void} onState
 * @property {(event: NostrEvent) => boolean} onEvent Returns whether the event is genuine.
 * @property {() => void} onChange It can take events, or has answered one.
 * @property {(refused: number) => Promise<boolean>} onWrongTime Returns whether the time can be put right.
 */

const ABOUT_TIME = /created.?at|time|future|too late|too early|too old|expired/i;

export class Relay {
  budget = new Budget();
  #socket;
  #listener;
  /** @type {string[]} */
  #tags = [];
  #subscription = 0;
  /** Whether the stored events have all come. */
  #isCaughtUp = false;
  /** @type {Map<string, { author: string, time: number, timer: ReturnType<typeof setTimeout> }>} The events that have been neither refused nor handed back. */
  #offers = new Map();
  /** @type {RelayState} How it stands whenever it can be read. */
  #standing = "online";
  #isRetired = false;
  #hasMendedTime = false;

  /**
   * @param {string} url
   * @param {RelayListener} listener
   */
  constructor(url, listener) {
    this.url = url;
    this.#listener = listener;
    this.#socket = new Socket(url, {
      onOpen: () => this.#subscribe(),
      onMessage: (message) => this.#receive(message),
      onDown: () => this.#lose("down"),
    });
  }

  get isReady() {
    return this.#isCaughtUp && !this.#isRetired;
  }

  /** @param {string[]} tags */
  listenTo(tags) {
    if (tags.join() === this.#tags.join()) return;
    this.#tags = tags;
    if (this.#subscription > 0) this.#subscribe();
  }

  /** @param {NostrEvent} event */
  offer(event) {
    this.budget.count(event.id);
    this.#socket.ask(["EVENT", event]);
    // The socket has given up before this, unless the relay has said something.
    const timer = setTimeout(() => this.#refused(event.id, "dropped:"), PATIENCE_MS + 1000);
    this.#offers.set(event.id, { author: event.pubkey, time: event.created_at, timer });
  }

  /** @param {string} id */
  isOffered(id) {
    return this.#offers.has(id);
  }

  restart() {
    if (this.#socket.restart()) this.#lose("connecting");
  }

  /** A relay drops what came from a socket that has closed, so this waits for its answers. */
  retire() {
    this.#isRetired = true;
    if (this.#offers.size === 0) this.#socket.close();
  }

  #subscribe() {
    if (this.#isCaughtUp) this.#socket.tell(["CLOSE", this.#name]);
    this.#isCaughtUp = false;
    this.#subscription++;
    this.#socket.ask(["REQ", this.#name, filterFor(this.#tags)]);
  }

  get #name() {
    return `rooms-${this.#subscription}`;
  }

  /** @param {RelayState} state */
  #lose(state) {
    this.#isCaughtUp = false;
    this.#subscription = 0;
    for (const id of [...this.#offers.keys()]) this.#settle(id);
    if (this.#isRetired) return this.#socket.close();
    this.#listener.onState(state);
    this.#listener.onChange();
  }

  /** @param {any[]} message */
  #receive([type, subject, detail, reason]) {
    if (type === "OK" && this.#isRetired) this.#settle(subject);
    else if (type === "OK" && detail === false && !String(reason).startsWith("duplicate")) this.#refused(subject, String(reason));
    else if (subject !== this.#name) return;
    else if (type === "EVENT") this.#take(detail);
    else if (type === "CLOSED") this.#socket.fail();
    else if (type === "EOSE" && !this.#isCaughtUp) this.#catchUp();
  }

  #catchUp() {
    this.#isCaughtUp = true;
    this.#socket.trust();
    this.#stand(this.#standing);
  }

  /** @param {NostrEvent} event */
  #take(event) {
    if (!this.#listener.onEvent(event)) return;
    if (this.#isCaughtUp || event.created_at > Date.now() / 1000 - 60) this.budget.count(event.id);
    // A relay that is handed two events of one room at once may push only the later.
    for (const [id, offer] of this.#offers) if (offer.author === event.pubkey && offer.time < event.created_at) this.#settle(id);
    if (!this.#settle(event.id)) return;
    this.budget.taken();
    this.#hasMendedTime = false;
    this.#stand("online");
  }

  /**
   * @param {string} id
   * @param {string} reason It begins with its kind.
   */
  async #refused(id, reason) {
    const time = this.#offers.get(id)?.time ?? 0;
    if (!this.#settle(id)) return;
    const kind = reason.split(":")[0];
    this.budget.refused(kind, id);
    if (kind !== "invalid" || !ABOUT_TIME.test(reason)) return this.#stand(kind === "rate-limited" ? "online" : "refusing");
    this.#listener.onChange();
    // An event that had to follow one from a wrong clock stays wrong, so only the first refusal is tried again at once.
    const isMended = (await this.#listener.onWrongTime(time)) && !this.#hasMendedTime;
    this.#hasMendedTime ||= isMended;
    if (isMended) this.budget.reopen();
    this.#stand(isMended ? "online" : "wrong-clock");
  }

  /** @param {string} id */
  #settle(id) {
    clearTimeout(this.#offers.get(id)?.timer);
    const wasOffered = this.#offers.delete(id);
    if (this.#isRetired) this.retire();
    return wasOffered;
  }

  /** @param {RelayState} standing */
  #stand(standing) {
    this.#standing = standing;
    if (!this.isReady) return;
    this.#listener.onState(standing);
    this.#listener.onChange();
  }
}
