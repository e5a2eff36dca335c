// A page that has only the sandbox's client, and a server for it that keeps a log.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { buildSync } from "esbuild";
import { root } from "../../.scripts/run.js";
import { programNamed, writeProgram } from "../programs/index.js";
import { toText } from "../../web/text/decode.js";
import { scratchFolder } from "./helpers.js";

const CLIENT = buildSync({
  entryPoints: [join(root, "web/sandbox/client.js")],
  bundle: true,
  globalName: "sandbox",
  write: false,
}).outputFiles[0].text;
const PAGE =
  '<!doctype html><html lang="en"><title>Client</title><script src="/client.js"></script><body>';
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json" };

/**
 * Serves that page and dist/, with no header but the type. `site.alter(path, body, response)` may
 * set headers, or end the response itself. `site.requests` lists the paths, a WebSocket's included.
 */
export async function serveSite(alter) {
  const site = { alter, requests: [] };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    site.requests.push(path);
    const own = { "/client.html": PAGE, "/client.js": CLIENT }[path];
    const body = own ?? (await readFile(join(root, "dist", path)).catch(() => undefined));
    response.statusCode = body ? 200 : 404;
    response.setHeader("content-type", TYPES[extname(path)] ?? "application/octet-stream");
    site.alter?.(path, body, response);
    if (!response.headersSent) response.end(body);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  server.on("connection", (socket) => socket.unref());
  site.origin = `http://127.0.0.1:${server.address().port}`;
  site.page = `${site.origin}/client.html`;
  return site;
}

/** Runs in the browser: gives the page a `client`, or says why not. */
export const connectTo = (address) =>
  window.sandbox.connect(address).then(
    (client) => ((window.client = client), "connected"),
    (error) => error.code,
  );

/** Runs in the browser: the result with its English `report` and all its `progress`, or the `error`. */
export function testProgram(program) {
  const progress = [];
  return window.client.test(program, { onProgress: (each) => progress.push(each) }).then(
    ({ reports, ...rest }) => ({ ...rest, report: reports.en, progress }),
    ({ code, message, details }) => ({ error: { code, message, details } }),
  );
}

const scratch = scratchFolder();

/** A program of the corpus that is one file, and where that file is. */
export async function corpusProgram(name) {
  const [file] = writeProgram(programNamed(name), join(scratch, name));
  const path = join(scratch, name, file);
  const language = { ".c": "c", ".cpp": "cpp", ".py": "python" }[extname(file)];
  return { path, program: { language, source: toText(await readFile(path), "source") } };
}

/** Options that need no probing, and try one hole. */
export const ONE_RUN = { template: "{k} {row} {col}", size: 2, hole: { row: 0, col: 0 } };
