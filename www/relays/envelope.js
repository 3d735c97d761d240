// Messages as Nostr events (NIP-01): sealed for the room with XChaCha20-Poly1305, and signed for the relays.

import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { schnorr } from "@noble/curves/secp256k1.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/**
 * @typedef {object} NostrEvent
 * @property {string} id
 * @property {string} pubkey
 * @property {number} created_at Seconds since 1970.
 * @property {number} kind
 * @property {string[][]} tags
 * @property {string} content
 * @property {string} sig
 */

/** An addressable kind: a relay keeps only the latest event of each author with the same "d" tag. */
const KIND = 31946;
const NONCE_BYTES = 24;
/** Relays are asked to drop an event after so long (NIP-40). */
const KEEP_SECONDS = 30 * 24 * 60 * 60;
const MAX_STORED_EVENTS = 500;

/**
 * What to ask a relay for.
 * @param {string[]} tags The rooms'.
 */
export const filterFor = (tags) => ({ kinds: [KIND], "#d": tags, limit: MAX_STORED_EVENTS });

/**
 * @param {string} secret
 * @param {string} purpose
 * @param {number} length
 */
const derive = (secret, purpose, length) =>
  hkdf(sha256, utf8ToBytes(secret), utf8ToBytes("blox-battle-line live"), utf8ToBytes(purpose), length);

/** @param {Uint8Array} bytes */
const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/** @param {string} text */
const fromBase64 = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));

/** Seals and opens the messages of one room, for one device. */
export class Envelopes {
  #roomKey;
  #deviceSecret;
  /** @type {ReturnType<typeof schnorr.keygen> | undefined} It takes some milliseconds, so it is made when needed. */
  #keys;

  /**
   * @param {string} roomSecret
   * @param {string} deviceSecret
   */
  constructor(roomSecret, deviceSecret) {
    this.#roomKey = derive(roomSecret, "seal", 32);
    this.#deviceSecret = deviceSecret;
    this.tag = bytesToHex(derive(roomSecret, "tag", 16));
  }

  get #keyPair() {
    return (this.#keys ??= schnorr.keygen(derive(this.#deviceSecret, "sign", 48)));
  }

  get author() {
    return bytesToHex(this.#keyPair.publicKey);
  }

  /**
   * @param {Uint8Array} message
   * @param {number} time Seconds since 1970.
   * @returns {NostrEvent}
   */
  seal(message, time) {
    const nonce = randomBytes(NONCE_BYTES);
    const sealed = this.#cipher(nonce, this.author, time).encrypt(message);
    const content = toBase64(concatBytes(nonce, sealed));
    const tags = [
      ["d", this.tag],
      ["expiration", String(time + KEEP_SECONDS)],
    ];
    const id = sha256(utf8ToBytes(JSON.stringify([0, this.author, time, KIND, tags, content])));
    const sig = bytesToHex(schnorr.sign(id, this.#keyPair.secretKey));
    return { id: bytesToHex(id), pubkey: this.author, created_at: time, kind: KIND, tags, content, sig };
  }

  /**
   * The message in whatever a relay has sent, or nothing unless a member of the room sealed it. The seal covers
   * the author and the time, so the signature, which anybody can make, has nothing to add.
   * @param {NostrEvent} event
   */
  open(event) {
    try {
      const bytes = fromBase64(event.content);
      const cipher = this.#cipher(bytes.subarray(0, NONCE_BYTES), event.pubkey, event.created_at);
      return cipher.decrypt(bytes.subarray(NONCE_BYTES));
    } catch {
      return undefined;
    }
  }

  /**
   * @param {Uint8Array} nonce
   * @param {string} author
   * @param {number} time
   */
  #cipher(nonce, author, time) {
    return xchacha20poly1305(this.#roomKey, nonce, utf8ToBytes(JSON.stringify([author, time])));
  }
}
