// What src/web/relays.rs calls. With its libraries, this folder is bundled into relays.js, which a page loads only
// for games apart. Lists come as JSON.

import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { renderSVG } from "uqr";

import { NOW } from "./budget.js";
import { Hub } from "./hub.js";

/** @import { HubListener } from "./hub.js" */

/** A longer link makes a code too fine for a phone to scan off a screen. */
const MAX_QR_LENGTH = 900;

/**
 * @param {HubListener["onState"]} onState
 * @param {HubListener["onMessage"]} onMessage
 */
export function openHub(onState, onMessage) {
  // The page answers a call by calling back, which must not happen in the middle of the hub's own work.
  const hub = new Hub({
    onState: (relay, state) => queueMicrotask(() => onState(relay, state)),
    onMessage: (room, message) => queueMicrotask(() => onMessage(room, message)),
  });
  addEventListener("online", () => hub.wake());
  document.addEventListener("visibilitychange", () => document.hidden || hub.wake());
  return {
    /** @param {string} rooms */
    subscribe: (rooms) => hub.subscribe(JSON.parse(rooms)),
    /** @type {(room: string, message: Uint8Array, urgency: number, readers: string) => void} */
    post: (room, message, urgency, readers) => hub.post(room, message.slice(), urgency, JSON.parse(readers)),
  };
}

/**
 * Sends each relay a message in a room of its own, and reports once whether that came back.
 * @param {string} relays
 * @param {HubListener["onState"]} report
 */
export function testRelays(relays, report) {
  for (const relay of JSON.parse(relays)) {
    const [room, key] = [16, 16].map((bytes) => bytesToHex(randomBytes(bytes)));
    /** @param {import("./relay.js").RelayState} verdict */
    const finish = (verdict) => {
      clearTimeout(timer);
      queueMicrotask(() => hub.subscribe([]));
      report(relay, verdict);
    };
    // A relay that only ever says to wait has no other verdict.
    const timer = setTimeout(() => finish("refusing"), 20_000);
    const hub = new Hub({ onState: (_, state) => state === "online" || finish(state), onMessage: () => finish("online") });
    hub.subscribe([[room, key, [relay]]]);
    hub.post(room, randomBytes(64), NOW, []);
  }
}

/**
 * The address of a picture of `text`, unless that is too long.
 * @param {string} text
 */
export function qrCode(text) {
  if (text.length > MAX_QR_LENGTH) return undefined;
  return `data:image/svg+xml,${encodeURIComponent(renderSVG(text, { border: 4 }))}`;
}
