// Serves dist/ on localhost, and rebuilds when the source changes.
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { setTimeout as pause } from "node:timers/promises";
import { context } from "esbuild";
import { elementBundle, pageBundle } from "./bundles.js";
import { prepareInBackground } from "./toolchains/background.js";
import { sizeOf } from "./toolchains/output.js";

const HOST = "127.0.0.1";
const FIRST_PORT = 8000;

const [page, element] = await Promise.all([context(pageBundle), context(elementBundle)]);
await Promise.all([page.rebuild(), element.rebuild()]);
await Promise.all([page.watch(), element.watch()]);
const files = await element.serve({ servedir: "dist", host: HOST, port: 0 });

let isPreparing = true;
// It stands before esbuild's server so that the editor, whose packages are still being installed,
// comes late instead of not at all.
const server = createServer(async (request, response) => {
  const { url: path, method, headers } = request;
  while (isPreparing && path === "/toolchains/studio.js" && !(await sizeOf("studio.js")))
    await pause(200);
  forward({ host: HOST, port: files.port, path, method, headers }, (answer) =>
    answer.pipe(response.writeHead(Number(answer.statusCode), answer.headers)),
  )
    .on("error", () => response.destroy())
    .end();
});

// With no PORT, it takes the first free one.
for (let port = Number(process.env.PORT || FIRST_PORT); !server.listening; port++) {
  await once(server.listen(port, HOST), "listening").catch((error) => {
    if (process.env.PORT || error.code !== "EADDRINUSE") throw error;
  });
}
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
console.log(`Tromino is at http://localhost:${port}/ (Ctrl+C stops it)`);
await prepareInBackground();
isPreparing = false;
