// One WebSocket to a relay, kept alive: it reconnects, and notices when it is open and yet dead.

/**
 * @typedef {object} SocketListener
 * @property {() => void} onOpen
 * @property {(message: any[]) => void} onMessage
 * @property {() => void} onDown
 */

/** A relay that has not answered by then is taken to hang. */
export const PATIENCE_MS = 8000;
/** After so long with no word, the relay is asked for one. iOS can show a dead socket as open. */
const QUIET_MS = 30_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 60_000;
const MAX_MESSAGE_LENGTH = 100_000;
/** A relay that sends more messages than this within a second is dropped for a while. */
const MAX_MESSAGES_A_SECOND = 1000;
/** Asks for nothing, so all that comes back is its end. */
const PING = ["REQ", "ping", { ids: ["0".repeat(64)], limit: 1 }];

export class Socket {
  #url;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} The one thing that is waited for. */
  #timer;
  #isAwaitingAnswer = false;
  #rate = { since: 0, count: 0 };

  /**
   * Calls the listener only later.
   * @param {string} url
   * @param {SocketListener} listener
   */
  constructor(url, listener) {
    this.#url = url;
    this.#listener = listener;
    this.#connect();
  }

  /** @param {unknown[]} message It must be one that the relay answers. */
  ask(message) {
    this.tell(message);
    if (this.#isAwaitingAnswer) return;
    this.#isAwaitingAnswer = true;
    this.#after(PATIENCE_MS, () => this.fail());
  }

  /** @param {unknown[]} message */
  tell(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** The relay has served well, so the next failure is a first one. */
  trust() {
    this.#failures = 0;
  }

  /** Starts afresh, as after a sleep. Returns whether it has: one that is still connecting is left to finish. */
  restart() {
    if (this.#socket?.readyState === WebSocket.CONNECTING) return false;
    this.#failures = 0;
    this.#connect();
    return true;
  }

  /** Waits twice as long after each failure, and a little at random, so that devices do not try in step. */
  fail() {
    this.close();
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#after(wait * (1 + Math.random() / 4), () => this.#connect());
    this.#listener.onDown();
  }

  close() {
    clearTimeout(this.#timer);
    this.#isAwaitingAnswer = false;
    const socket = this.#socket;
    this.#socket = undefined;
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    // Closing one that is still connecting is reported to break all of Safari's sockets until it restarts.
    socket.onopen = () => socket.close();
    if (socket.readyState === WebSocket.OPEN) socket.close();
  }

  #connect() {
    this.close();
    try {
      this.#socket = new WebSocket(this.#url);
    } catch {
      // The address is malformed, or is ws: on a page that came by https.
      return this.#after(0, () => this.fail());
    }
    this.#socket.onopen = () => this.#listener.onOpen();
    this.#socket.onmessage = ({ data }) => this.#receive(data);
    this.#socket.onclose = () => this.fail();
    // It goes on connecting, until the browser gives up.
    this.#after(PATIENCE_MS, () => this.#listener.onDown());
  }

  /** @param {unknown} data */
  #receive(data) {
    if (this.#isFlooded()) return this.fail();
    this.#isAwaitingAnswer = false;
    this.#after(QUIET_MS, () => this.#ping());
    const message = parse(data);
    if (message[1] !== PING[1]) this.#listener.onMessage(message);
    else if (message[0] === "EOSE") this.tell(["CLOSE", PING[1]]);
  }

  /** A hidden page is restarted when it shows again. */
  #ping() {
    if (globalThis.document?.hidden) this.#after(QUIET_MS, () => this.#ping());
    else this.ask(PING);
  }

  #isFlooded() {
    const now = performance.now();
    if (now > this.#rate.since + 1000) this.#rate = { since: now, count: 0 };
    return ++this.#rate.count > MAX_MESSAGES_A_SECOND;
  }

  /**
   * @param {number} millis
   * @param {() => void} action
   */
  #after(millis, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, millis);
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
