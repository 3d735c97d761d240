// One relay, kept connected and holding this device's latest event. An event counts as kept only when the
// relay hands it back, since some say yes and drop it.

/** @import { NostrEvent } from "./envelope.js" */
/** @typedef {"connecting" | "online" | "refusing" | "down"} RelayState */

/**
 * @typedef {object} RelayListener
 * @property {(state: RelayState) => void} onState
 * @property {(event: NostrEvent, isFresh: boolean) => boolean} onEvent Returns whether the event is genuine.
 */

const SUBSCRIPTION = "room";
/** A relay that has not answered by then is taken to hang. */
const PATIENCE_MS = 6000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 30_000;
const MAX_MESSAGE_LENGTH = 100_000;
/** A relay that sends more messages than this within a second is dropped for a while. */
const MAX_MESSAGES_A_SECOND = 200;

export class Relay {
  #url;
  #filter;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  /** Whether the stored events have all come. */
  #isCaughtUp = false;
  /** @type {NostrEvent | undefined} */
  #latest;
  /** Whether this connection has shown that the relay holds the latest event. */
  #isKept = false;
  /** Whether the last event that was offered was refused, or went unanswered. */
  #isRefusing = false;
  #failures = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} The one thing that is waited for. */
  #timer;
  #rate = { since: 0, count: 0 };

  /**
   * Calls the listener only later.
   * @param {string} url
   * @param {object} filter
   * @param {RelayListener} listener
   */
  constructor(url, filter, listener) {
    this.#url = url;
    this.#filter = filter;
    this.#listener = listener;
    this.#connect();
  }

  /** @param {NostrEvent} event */
  publish(event) {
    const isWaiting = this.#latest && !this.#isKept;
    this.#latest = event;
    this.#isKept = false;
    if (!this.#isCaughtUp) return;
    // A relay that refuses gets the event at its next try, and one that is silent keeps its deadline.
    if (!isWaiting) this.#offer();
    else if (!this.#isRefusing) this.#send(["EVENT", event]);
  }

  /** Starts afresh. After a sleep, a dead socket may still look open. */
  reconnect() {
    this.#failures = 0;
    this.#connect();
    this.#listener.onState("connecting");
  }

  close() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = undefined;
    this.#isCaughtUp = false;
    this.#isKept = false;
  }

  #connect() {
    this.close();
    try {
      this.#socket = new WebSocket(this.#url);
    } catch {
      // The address is malformed, or is ws: on a page that came by https.
      return this.#after(0, () => this.#fail());
    }
    this.#socket.onopen = () => this.#send(["REQ", SUBSCRIPTION, this.#filter]);
    this.#socket.onmessage = ({ data }) => this.#receive(data);
    this.#socket.onclose = () => this.#fail();
    this.#after(PATIENCE_MS, () => this.#fail());
  }

  #fail() {
    this.close();
    this.#retry(() => this.#connect());
    this.#listener.onState("down");
  }

  #offer() {
    this.#send(["EVENT", this.#latest]);
    this.#after(PATIENCE_MS, () => {
      this.#isRefusing = true;
      this.#fail();
    });
  }

  /** @param {unknown} data */
  #receive(data) {
    if (this.#isFlooded()) return this.#fail();
    const [type, subject, detail] = parse(data);
    if (type === "EVENT" && subject === SUBSCRIPTION) this.#take(detail);
    else if (type === "EOSE" && subject === SUBSCRIPTION && !this.#isCaughtUp) this.#catchUp();
    else if (type === "CLOSED" && subject === SUBSCRIPTION) this.#fail();
    else if (type === "OK" && subject === this.#latest?.id && detail === false) this.#refused();
  }

  /** @param {NostrEvent} event */
  #take(event) {
    const latest = this.#latest;
    const isGenuine = this.#listener.onEvent(event, this.#isCaughtUp);
    // A later event of this device's is another tab's, and has taken the place of this one.
    if (!isGenuine || event.pubkey !== latest?.pubkey || event.created_at < latest.created_at) return;
    // The listener may have published again.
    if (latest !== this.#latest) return;
    this.#isKept = true;
    this.#isRefusing = false;
    if (this.#isCaughtUp) this.#rest();
  }

  #catchUp() {
    this.#isCaughtUp = true;
    if (!this.#latest || this.#isKept) return this.#rest();
    this.#offer();
    this.#listener.onState(this.#isRefusing ? "refusing" : "online");
  }

  /** All is well, and nothing is waited for. */
  #rest() {
    clearTimeout(this.#timer);
    this.#failures = 0;
    this.#listener.onState("online");
  }

  #refused() {
    if (this.#isKept) return;
    this.#isRefusing = true;
    this.#retry(() => this.#offer());
    this.#listener.onState("refusing");
  }

  #isFlooded() {
    const now = performance.now();
    if (now > this.#rate.since + 1000) this.#rate = { since: now, count: 0 };
    return ++this.#rate.count > MAX_MESSAGES_A_SECOND;
  }

  /**
   * Waits twice as long after each failure, and a little at random, so that devices do not try in step.
   * @param {() => void} action
   */
  #retry(action) {
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#after(wait * (1 + Math.random() / 4), action);
  }

  /**
   * @param {number} millis
   * @param {() => void} action
   */
  #after(millis, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, millis);
  }

  /** @param {unknown[]} message */
  #send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }
}

/**
 * A relay's message, or an empty one for anything else.
 * @param {unknown} data
 * @returns {any[]}
 */
function parse(data) {
  if (typeof data !== "string" || data.length > MAX_MESSAGE_LENGTH) return [];
  try {
    const message = JSON.parse(data);
    return Array.isArray(message) ? message : [];
  } catch {
    return [];
  }
}
