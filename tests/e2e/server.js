// A static host on this machine. It serves the page from a sub-path, as itch.io and GitHub Pages do.

import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { ROOT } from "./app.js";

export const DIST = process.env.DIST ?? join(ROOT, "dist");
const SUB_PATH = "/games/arcade/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

/** @returns {Map<string, Buffer | string>} */
export function readBuiltFiles(dist = DIST) {
  return new Map(readdirSync(dist).map((name) => [name, readFileSync(join(dist, name))]));
}

/** The chunk that a file's name or address stands for, if any. @param {string} name */
export const parseChunkName = (name) => name.match(/arcade-\w+-(?!core)(\w+)\.lzma$/)?.[1];

/**
 * A test can replace the site's `files`, to publish another release.
 * @param {import("./app.js").Scope} scope
 */
export async function startServer(scope, files = readBuiltFiles()) {
  const server = createServer(async (request, response) => {
    if (request.method === "POST") return response.end(await site.onPost(request));
    const path = new URL(request.url ?? "", site.url).pathname;
    const name = path.replace(SUB_PATH, "") || "index.html";
    const body = site.files.get(name);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain", ...site.headers }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    files,
    headers: {},
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    /** @type {(request: import("node:http").IncomingMessage) => Promise<string>} */
    onPost: async () => "",
    stop: () => server.close().closeAllConnections(),
  };
  scope.after(site.stop);
  return site;
}
