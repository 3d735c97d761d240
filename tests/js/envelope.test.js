// The seal of a room's messages is part of the format: what a release sealed must still open.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Envelopes } from "../../www/relays/envelope.js";

const sample = (name) => readFileSync(`tests/stored/db63046/${name}`, "utf8");

test("an event that db63046 sealed opens with its room's secret, and with no other", () => {
  const [, room] = Object.entries(JSON.parse(sample("live-storage.json"))).find(([key]) => key.startsWith("room/"));
  const { secret, key } = JSON.parse(room);
  const event = JSON.parse(sample("live-event.json"));
  const envelopes = new Envelopes(secret, key);
  assert.equal(envelopes.tag, event.tags[0][1]);
  assert.equal(Buffer.from(envelopes.open(event)).toString("base64"), sample("live-message.txt").trim());
  assert.equal(new Envelopes(key, key).open(event), undefined);
});
