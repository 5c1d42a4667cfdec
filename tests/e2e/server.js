// Serves the built site as a basic school server would: under a sub-path, and with no special headers.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const DIST = fileURLToPath(new URL("../../dist/", import.meta.url));
const BASE = "/course/hopslide/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

async function built(folder, path) {
  if (!path.startsWith(BASE)) return undefined;
  const body = await readFile(join(folder, path.slice(BASE.length))).catch(() => undefined);
  return body && { body };
}

/** Serves dist/ on a free loopback port, so each server is an origin of its own. */
export async function serve(folder = DIST) {
  const added = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, origin).pathname.replace(/\/$/, "/index.html");
    const file = added.get(path) ?? (await built(folder, path));
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.setHeader("content-type", type);
    for (const [name, value] of Object.entries(file?.headers ?? {})) response.setHeader(name, value);
    response.writeHead(file ? 200 : 404).end(file?.body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const url = `${origin}${BASE}`;

  return {
    origin,
    /** The folder that holds the site, ending in a slash. */
    url,
    /** Serves a string or bytes at `path`, relative to the site's folder, and returns its address. */
    add(path, body, headers = {}) {
      const address = new URL(path, url);
      added.set(address.pathname, { body, headers });
      return address.href;
    },
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}
