// The page's manners at relays, against stand-ins and on a clock of the test's own.

import assert from "node:assert/strict";
import { test } from "node:test";

import { NOW, SOON } from "../../www/relays/budget.js";
import { Hub } from "../../www/relays/hub.js";
import { StandIn } from "./stand-in.js";

const MINUTE = 60_000;
const LATENCY = 20;

/** Relays by their policies, which are also their addresses. `skew` is what the device's clock is ahead by. */
function world(t, policies) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const world = { time: 1_800_000_000_000, skew: 0, isSiteUp: true, sockets: [] };
  world.relays = Object.fromEntries(policies.map((url) => [url, new StandIn(url.split(" ")[0], () => world.time)]));
  t.mock.method(performance, "now", () => world.time);
  t.mock.method(Date, "now", () => world.time + world.skew);
  t.mock.method(globalThis, "fetch", async () => {
    if (!world.isSiteUp) throw new TypeError("offline");
    return { headers: new Map([["date", new Date(world.time).toUTCString()]]) };
  });
  globalThis.WebSocket = class {
    static CONNECTING = 0;
    static OPEN = 1;
    readyState = 0;
    isDead = false;

    constructor(url) {
      world.sockets.push(this);
      if (world.relays[url]) setTimeout(() => this.open(world.relays[url]), LATENCY);
    }

    open(relay) {
      this.line = relay.connect((data) => setTimeout(() => this.isDead || this.onmessage?.({ data }), LATENCY));
      this.readyState = 1;
      this.onopen();
    }

    /** A relay drops what is still on its way from a socket that has closed. */
    send(text) {
      setTimeout(() => this.isDead || this.readyState !== 1 || this.line.receive(text), LATENCY);
    }

    close() {
      assert.notEqual(this.readyState, 0, "a socket was closed while it was connecting");
      this.readyState = 3;
      this.line.close();
    }
  };
  world.pass = async (millis) => {
    for (const end = world.time + millis; world.time < end; await new Promise(setImmediate)) {
      world.time += LATENCY;
      t.mock.timers.tick(LATENCY);
    }
  };
  world.device = (key, urls = policies, rooms = ["room"]) => {
    const device = { states: {}, got: [] };
    device.hub = new Hub({
      onState: (url, state) => (device.states[url] = state),
      onMessage: (_, bytes) => device.got.push(String(Buffer.from(bytes))),
    });
    device.hub.subscribe(rooms.map((room) => [room, key, urls]));
    device.post = (text, readers = [urls], urgency = NOW) => device.hub.post(rooms[0], Buffer.from(text), urgency, readers);
    return device;
  };
  return world;
}

test("many rooms share one socket for each relay, and with no room none stays open", async (t) => {
  const { device, pass, sockets } = world(t, ["keeps 1", "keeps 2"]);
  const ann = device("ann", undefined, ["one", "two", "three"]);
  await pass(1000);
  assert.equal(sockets.length, 2);
  ann.hub.subscribe([]);
  assert.deepEqual(sockets.map((socket) => socket.readyState), [3, 3]);
});

for (const policy of ["pow", "blocked", "restricted", "auth-required"]) {
  test(`a relay that says ${policy} is asked once, and is still read`, async (t) => {
    const { device, pass, relays } = world(t, [policy, "keeps"]);
    const [ann, mei] = [device("ann"), device("mei", ["keeps"])];
    for (let move = 0; move < 7; move++) {
      ann.post(`move ${move}`);
      await pass(MINUTE / 7);
    }
    assert.equal(mei.got.length, 7);
    assert.equal(relays[policy].offered, 1);
    assert.equal(ann.states[policy], "refusing");

    mei.hub.subscribe([["room", "mei", ["keeps"]]]);
    relays.keeps.keep = (event) => relays[policy].keep(event);
    mei.post("answer");
    await pass(1000);
    assert.equal(ann.got.at(-1), "answer");
  });
}

test("a relay that limits the rate is given time, and gets the latest message in the end", async (t) => {
  const { device, pass, relays } = world(t, ["rate-limited"]);
  const [ann, mei] = [device("ann"), device("mei")];
  for (let move = 0; move < 20; move++) {
    ann.post(`move ${move}`);
    await pass(2000);
  }
  await pass(2 * MINUTE);
  assert.equal(mei.got.at(-1), "move 19");
  assert.ok(relays["rate-limited"].refused <= 3);
  assert.equal(ann.states["rate-limited"], "online");
});

test("what can wait leaves the relays room for moves, and goes at once to relays with no limit", async (t) => {
  const urls = (policy) => [1, 2, 3, 4, 5, 6].map((number) => `${policy} ${number}`);
  const { device, pass, relays } = world(t, [...urls("rate-limited"), ...urls("keeps")]);
  for (const policy of ["rate-limited", "keeps"]) {
    const [ann, mei] = [device("ann", urls(policy)), device("mei", urls(policy))];
    for (let count = 1; count <= 120; count++) {
      const isMove = count % 10 === 0;
      ann.post(`message ${count}`, undefined, isMove ? NOW : SOON);
      await pass(1000);
      if (isMove || policy === "keeps") assert.equal(mei.got.at(-1), `message ${count}`);
    }
  }
  assert.equal(Object.values(relays).reduce((sum, relay) => sum + relay.refused, 0), 1);
});

test("a relay that says yes and stores nothing holds a move up for a second, and is not called unreachable", async (t) => {
  const { device, pass, relays, sockets } = world(t, ["drops", "keeps"]);
  const [ann, mei] = [device("ann"), device("mei")];
  await pass(200);
  for (let move = 0; move < 8; move++) {
    ann.post(`move ${move}`);
    await pass(1500);
    assert.equal(mei.got.at(-1), `move ${move}`);
    await pass(8500);
  }
  assert.deepEqual([ann.states.drops, relays.drops.offered, sockets.length], ["refusing", 1, 4]);
});

test("two devices that each reach only some of the relays meet at the one they share", async (t) => {
  const urls = [1, 2, 3, 4, 5].map((number) => `keeps ${number}`);
  const { device, pass } = world(t, urls);
  const [ann, mei] = [device("ann"), device("mei", [urls[4], "elsewhere"])];
  await pass(200);
  ann.post("move", [[urls[4], "elsewhere"]]);
  await pass(500);
  assert.deepEqual(mei.got, ["move"]);
});

test("a clock that is an hour fast stops no move, nor does putting it right", async (t) => {
  const here = world(t, ["keeps"]);
  const [ann, mei] = [here.device("ann"), here.device("mei")];
  for (const skew of [60 * MINUTE, 0]) {
    here.skew = skew;
    ann.post(`move at ${skew}`);
    await here.pass(1000);
    assert.equal(mei.got.at(-1), `move at ${skew}`);
  }
});

test("when the right time cannot be learnt, the clock is named, and the move goes once it is right", async (t) => {
  const here = world(t, ["keeps"]);
  Object.assign(here, { skew: 60 * MINUTE, isSiteUp: false });
  const [ann, mei] = [here.device("ann"), here.device("mei")];
  ann.post("move");
  await here.pass(1000);
  assert.equal(ann.states.keeps, "wrong-clock");
  here.skew = 0;
  await here.pass(MINUTE);
  assert.deepEqual([ann.states.keeps, mei.got], ["online", ["move"]]);
});

test("a socket that is open and dead is noticed within a minute, although nothing is sent", async (t) => {
  const { device, pass, sockets } = world(t, ["keeps"]);
  const [ann, mei] = [device("ann"), device("mei")];
  await pass(3 * MINUTE);
  sockets[1].isDead = true;
  ann.post("move");
  await pass(MINUTE);
  assert.deepEqual([mei.got, sockets.length], [["move"], 3]);
});

test("a relay that hangs is unreachable, and is tried ever more seldom", async (t) => {
  const { device, pass, sockets } = world(t, ["hangs"]);
  const ann = device("ann");
  await pass(5 * MINUTE);
  assert.equal(ann.states.hangs, "down");
  assert.ok(sockets.length < 13);
});

test("leaving waits for the relay's answer, and for a socket to finish connecting", async (t) => {
  const { device, pass, relays, sockets } = world(t, ["keeps"]);
  const ann = device("ann", ["keeps", "slow"]);
  await pass(MINUTE);
  ann.hub.wake();
  await pass(200);
  ann.post("goodbye");
  ann.hub.subscribe([]);
  await pass(1000);
  assert.equal(relays.keeps.events.size, 1);
  sockets[1].open(new StandIn());
  assert.deepEqual(sockets.map((socket) => socket.readyState), [3, 3, 3]);
});
