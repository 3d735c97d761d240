// Serves a built site, and prints its address.

import { networkInterfaces } from "node:os";
import { parseArgs } from "node:util";

import { fileServer } from "./file-server.js";

const USAGE = "options: [--port 8080] [--host 127.0.0.1] [--base /sub/path/] [--folder dist]";

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

function readOptions() {
  const text = /** @type {const} */ ({ type: "string" });
  try {
    return parseArgs({ options: { port: text, host: text, base: text, folder: text } }).values;
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\n${USAGE}`);
  }
}

/** @param {string} host */
function reachableAt(host) {
  if (host !== "0.0.0.0") return [host.includes(":") ? `[${host}]` : host];
  const interfaces = Object.values(networkInterfaces()).flat();
  return interfaces.flatMap((each) => (each?.family === "IPv4" ? [each.address] : []));
}

const {
  port = process.env.PORT ?? "8080",
  host = "127.0.0.1",
  folder = "dist",
  base: path = "",
} = readOptions();
if (!/^\d+$/.test(port) || Number(port) > 65535) fail(`"${port}" is not a port number`);
const base = `/${path}/`.replace(/\/+/g, "/");

const server = fileServer(folder, { base });
// Saved games belong to an address, so moving to a free port would seem to lose them.
server.on("error", (error) => fail(`${error.message}\n${USAGE}`));
server.listen(Number(port), host, () => {
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address()).port;
  for (const name of reachableAt(host)) console.log(`Play at http://${name}:${bound}${base}`);
  console.log("Press Ctrl+C to stop.");
});
