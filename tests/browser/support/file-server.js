// Static sites, and the kinds of file server that may hold one.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, before } from "node:test";
import { PROGRAM } from "./words.js";

export const SUB_PATH = "/games/twirl/";
/** Like many servers, it does not know WebAssembly or manifests. */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".txt": "text/plain",
};

const newFolder = () => mkdtempSync(join(tmpdir(), "wordtwirl-"));
/** @param {string} folder */
const remove = (folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 10 });

/** @param {(folder: string) => Promise<void>} work */
export async function inScratch(work) {
  const folder = newFolder();
  await work(folder).finally(() => remove(folder));
}

/** Has the program write a site for the calling test file. @param {string[]} options */
export function useStaticSite(...options) {
  const site = { folder: "", release: "" };
  before(() => {
    Object.assign(
      site,
      JSON.parse(execFileSync(PROGRAM, ["site", newFolder(), "--json", ...options])),
    );
  });
  after(() => remove(site.folder));
  return site;
}

/** What each kind does with a path that is no file: the file that it gives, or null to add a slash. */
export const HABITS = {
  "redirects a folder to its slash": (path) => (path.endsWith("/") ? `${path}index.html` : null),
  "gives NAME.html": (path) => (path.length < 2 ? "index.html" : path.replace(/\/?$/, ".html")),
  "gives a folder's page with no redirect": (path) => `${path}/index.html`,
};

/**
 * Serves a site under SUB_PATH. A test may change its `site`, or set `meddle` to answer a request itself.
 * @param {{folder: string}} site
 */
export async function serveFiles(site, habit = Object.values(HABITS)[0]) {
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url, host.url);
    host.asked.push(pathname);
    if (host.meddle?.(pathname, response)) return;
    const path = pathname.slice(SUB_PATH.length - 1);
    const kind = (name) => statSync(join(host.site.folder, name), { throwIfNoEntry: false });
    const file = kind(path)?.isFile() ? path : habit(path);
    if (file === null && kind(path)) {
      return response.writeHead(301, { Location: `${pathname}/${search}` }).end();
    }
    if (!`${pathname}/`.startsWith(SUB_PATH) || !file || !kind(file))
      return response.writeHead(404).end();
    // So that nothing offline can be thanks to the browser's own cache.
    response.setHeader("Cache-Control", "no-store");
    response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
    response.end(readFileSync(join(host.site.folder, file)));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const host = {
    site,
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    /** @type {string[]} */
    asked: [],
    /** @type {((path: string, response: import("node:http").ServerResponse) => unknown) | null} */
    meddle: null,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
