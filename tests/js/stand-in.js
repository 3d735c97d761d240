// A relay in memory, with the policy of one of the public ones. It has no socket, so that tests can use any clock.

/** strfry refuses an event that is dated further ahead, and pushes new ones after this delay. */
const MAX_SECONDS_AHEAD = 900;
const PUSH_MS = 100;
const EVENTS_A_MINUTE = 6;

const REFUSALS = {
  pow: "pow: difficulty 28 is required",
  blocked: "blocked: unknown key",
  restricted: "restricted: members only",
  "auth-required": "auth-required: log in first",
};

/** One that "keeps" takes all. One that "drops" says yes and stores nothing. One that "hangs" never says a word. */
export const POLICIES = ["keeps", "rate-limited", "drops", "hangs", ...Object.keys(REFUSALS)];

export class StandIn {
  /** Each author's latest in each room. */
  events = new Map();
  offered = 0;
  refused = 0;
  #takenAt = [];
  #clients = new Set();

  constructor(policy = "keeps", now = () => Date.now()) {
    this.policy = policy;
    this.now = now;
  }

  /** `send` gets the relay's messages, as text. All clients count as one address. */
  connect(send) {
    const client = { send: (...message) => this.#clients.has(client) && send(JSON.stringify(message)), filters: new Map() };
    this.#clients.add(client);
    return { receive: (text) => this.#receive(client, JSON.parse(text)), close: () => this.#clients.delete(client) };
  }

  /** Stores an event, whatever the policy. */
  keep(event) {
    const address = event.pubkey + event.tags[0][1];
    if (this.events.get(address)?.created_at >= event.created_at) return;
    this.events.set(address, event);
    setTimeout(() => this.#clients.forEach((client) => this.#push(client, event, client.filters.keys())), PUSH_MS);
  }

  #receive(client, [type, subject, filter]) {
    if (this.policy === "hangs") return;
    if (type === "CLOSE") client.filters.delete(subject);
    if (type === "REQ") {
      client.filters.set(subject, filter);
      for (const event of this.events.values()) this.#push(client, event, [subject]);
      client.send("EOSE", subject);
    }
    if (type !== "EVENT") return;
    const refusal = this.#refusal(subject);
    this.offered++;
    if (refusal) this.refused++;
    else if (this.policy !== "drops") this.keep(subject);
    client.send("OK", subject.id, !refusal, refusal ?? "");
  }

  #refusal(event) {
    if (event.created_at > this.now() / 1000 + MAX_SECONDS_AHEAD) return "invalid: created_at too late";
    if (this.policy !== "rate-limited") return REFUSALS[this.policy];
    this.#takenAt = this.#takenAt.filter((time) => time > this.now() - 60_000);
    if (this.#takenAt.length >= EVENTS_A_MINUTE) return "rate-limited: slow down";
    this.#takenAt.push(this.now());
  }

  #push(client, event, subscriptions) {
    for (const name of subscriptions) {
      if (client.filters.get(name)["#d"]?.includes(event.tags[0][1])) client.send("EVENT", name, event);
    }
  }
}
