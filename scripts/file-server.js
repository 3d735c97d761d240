// A plain static file server, like GitHub Pages: a missing file is a 404, and nothing is rewritten.

import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve, sep } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".ico": "image/x-icon",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".md": "text/markdown; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/**
 * A server, not yet listening, for the files of `folder`.
 * @param {string} folder
 * @param {{ base?: string, cacheControl?: string, gzip?: boolean }} [options] `base` starts and ends with a slash.
 */
export function fileServer(folder, { base = "/", cacheControl = "no-cache", gzip = false } = {}) {
  const root = resolve(folder);
  return createServer(async (request, response) => {
    try {
      const { pathname, search } = new URL(`http://localhost${request.url}`);
      const path = decodeURIComponent(pathname);
      const found = join(root, path.slice(base.length));
      if (!`${path}/`.startsWith(base) || !(found + sep).startsWith(root + sep)) throw new Error("outside");
      const isFolder = (await stat(found)).isDirectory();
      if (isFolder && !path.endsWith("/")) {
        response.writeHead(301, { location: `./${pathname.split("/").pop()}/${search}` }).end();
        return;
      }
      const file = isFolder ? join(found, "index.html") : found;
      const body = await readFile(file);
      const type = TYPES[extname(file)] ?? "application/octet-stream";
      const zips = gzip && request.headers["accept-encoding"]?.includes("gzip");
      if (zips) response.setHeader("content-encoding", "gzip");
      response.writeHead(200, { "content-type": type, "cache-control": cacheControl });
      response.end(zips ? gzipSync(body) : body);
    } catch {
      response.writeHead(404, { "content-type": TYPES[".txt"] }).end("Not found\n");
    }
  });
}
