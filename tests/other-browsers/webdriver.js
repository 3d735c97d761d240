// The little of WebDriver that the games need.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const DRIVERS = { firefox: "geckodriver", webkit: "WebKitWebDriver" };
const PATIENCE_MS = 60_000;

/**
 * Asks until the answer is truthy, and returns it.
 * @template T
 * @param {string} what
 * @param {() => Promise<T>} ask
 */
export async function until(what, ask) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(40)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`waited in vain for ${what}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/**
 * @param {string} url
 * @param {string} method
 * @param {object} [body]
 */
async function send(url, method, body) {
  const headers = { "content-type": "application/json" };
  const { value } = await (await fetch(url, { method, headers, body: JSON.stringify(body) })).json();
  if (value?.error) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

export class Browser {
  /**
   * A browser with empty storage.
   * @param {keyof DRIVERS} engine
   */
  static async open(engine) {
    const port = await freePort();
    const driver = spawn(DRIVERS[engine], [`--port=${port}`], { stdio: "ignore" });
    const root = `http://127.0.0.1:${port}`;
    try {
      await until(DRIVERS[engine], () => send(`${root}/status`, "GET").catch(() => null));
      const { sessionId, capabilities } = await send(`${root}/session`, "POST", { capabilities: {} });
      return new Browser(driver, `${root}/session/${sessionId}`, capabilities.browserVersion);
    } catch (error) {
      driver.kill();
      throw error;
    }
  }

  constructor(driver, session, version) {
    Object.assign(this, { driver, session, version });
  }

  async close() {
    await send(this.session, "DELETE").finally(() => this.driver.kill());
  }

  post(command, body = {}) {
    return send(`${this.session}/${command}`, "POST", body);
  }

  /** Runs a function in the page. */
  evaluate(work, ...args) {
    return this.post("execute/sync", { script: `return (${work})(...arguments)`, args });
  }

  /** Sizes the page, and not the window round it. */
  async resize({ width, height }) {
    const [x, y] = await this.evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
    await this.post("window/rect", { x: 0, y: 0, width: width + x, height: height + y });
  }

  /**
   * Presses the mouse at the first point, and releases it at the last.
   * @param {number[][]} points
   */
  stroke([first, ...rest]) {
    const move = ([x, y], duration) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration });
    const actions = [
      move(first, 0),
      { type: "pointerDown", button: 0 },
      ...rest.map((point) => move(point, 100)),
      { type: "pointerUp", button: 0 },
    ];
    return this.post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async screenshot(path) {
    await writeFile(path, await send(`${this.session}/screenshot`, "GET"), "base64");
  }
}
