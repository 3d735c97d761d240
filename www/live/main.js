// What src/web/live.rs calls. With its libraries, this folder is bundled into live.js, which a page loads only
// for live play. Lists of relays come with one on each line.

import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { renderSVG } from "uqr";

import { Channel } from "./channel.js";

/** @import { ChannelListener } from "./channel.js" */

/**
 * @param {string} roomSecret
 * @param {string} deviceSecret
 * @param {string} relays
 * @param {ChannelListener["onState"]} onState
 * @param {ChannelListener["onLetter"]} onLetter
 */
export function connect(roomSecret, deviceSecret, relays, onState, onLetter) {
  return new Channel({ roomSecret, deviceSecret, relays: relays.split("\n") }, { onState, onLetter });
}

/**
 * Sends each relay a letter in a room of its own, and reports once whether that came back.
 * @param {string} relays
 * @param {ChannelListener["onState"]} report
 */
export function testRelays(relays, report) {
  for (const relay of relays.split("\n")) {
    const secret = () => bytesToHex(randomBytes(16));
    /** @param {import("./relay.js").RelayState} verdict */
    const finish = (verdict) => {
      channel.close();
      report(relay, verdict);
    };
    /** @type {ChannelListener["onState"]} */
    const onState = (_, state) => {
      if (state === "refusing" || state === "down") finish(state);
    };
    const channel = connect(secret(), secret(), relay, onState, () => finish("online"));
    channel.post(randomBytes(64));
  }
}

/**
 * The address of a picture of `text`.
 * @param {string} text
 */
export function qrCode(text) {
  return `data:image/svg+xml,${encodeURIComponent(renderSVG(text, { border: 4 }))}`;
}
