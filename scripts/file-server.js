// sirv, set up to behave like GitHub Pages: a sub-path, a 404 for a missing file, and no rewriting.

import { createServer } from "node:http";

import compression from "compression";
import sirv from "sirv";

/**
 * A server, not yet listening, for the files of `folder`.
 * @param {string} folder
 * @param {{ base?: string, cacheControl?: string, gzip?: boolean }} [options] `base` starts and ends with a slash.
 */
export function fileServer(folder, { base = "/", cacheControl = "no-cache", gzip = false } = {}) {
  // `dev` looks for each file when it is asked for, so a new build is served at once.
  const serve = sirv(folder, {
    dev: true,
    setHeaders: (response) => response.setHeader("cache-control", cacheControl),
  });
  // Its types are written for Express, but it works on any Node server.
  const compress = /** @type {import("sirv").RequestHandler} */ (compression({ filter: () => gzip }));

  return createServer((request, response) => {
    const url = request.url ?? "/";
    if (url.startsWith(base)) {
      request.url = url.slice(base.length - 1);
      compress(request, response, () => serve(request, response));
    } else if (`${url}/` === base) {
      response.writeHead(301, { location: base }).end();
    } else {
      response.writeHead(404).end();
    }
  });
}
