// Relays on 127.0.0.1: a real one, and stand-ins with the policies of the public ones.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { fileURLToPath } from "node:url";

import { WebSocket, WebSocketServer } from "ws";

import { StandIn } from "../../js/stand-in.js";

const HOST = "127.0.0.1";

async function freePort() {
  const server = createServer().listen(0, HOST);
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export class RealRelay {
  static async start() {
    const relay = new RealRelay(await freePort());
    await relay.run();
    return relay;
  }

  constructor(port) {
    this.port = port;
    this.url = `ws://${HOST}:${port}`;
  }

  /** It starts empty each time. */
  async run() {
    const python = process.env.RELAY_PYTHON;
    if (!python) throw new Error("RELAY_PYTHON is not set. In bash, run: . scripts/toolchain.sh && need_relay");
    const script = fileURLToPath(new URL("relay.py", import.meta.url));
    this.process = spawn(python, [script, String(this.port)], { stdio: ["pipe", "pipe", "inherit"] });
    this.exited = once(this.process, "exit");
    const failed = this.exited.then(() => Promise.reject(new Error("the relay did not start")));
    await Promise.race([once(this.process.stdout, "data"), failed]);
  }

  async stop() {
    this.process.kill("SIGKILL");
    await this.exited;
  }

  /** Every event that it holds. */
  async events() {
    const socket = new WebSocket(this.url);
    await once(socket, "open");
    socket.send(JSON.stringify(["REQ", "all", { kinds: [31946] }]));
    const events = [];
    await new Promise((resolve) => {
      socket.on("message", (data) => {
        const [type, , event] = JSON.parse(data);
        if (type === "EVENT") events.push(event);
        else resolve();
      });
    });
    socket.close();
    return events;
  }
}

export async function standIn(policy) {
  const relay = new StandIn(policy);
  const server = new WebSocketServer({ host: HOST, port: 0 });
  await once(server, "listening");
  server.on("connection", (socket) => {
    const line = relay.connect((text) => socket.send(text));
    socket.on("message", line.receive).on("close", line.close);
  });
  return Object.assign(relay, {
    url: `ws://${HOST}:${server.address().port}`,
    sendToAll(text) {
      for (const socket of server.clients) socket.send(text);
    },
    stop() {
      for (const socket of server.clients) socket.terminate();
      server.close();
    },
  });
}

