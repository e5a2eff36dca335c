// Real browser engines behind one small interface: goto, evaluate, screenshot and close.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import puppeteer from "puppeteer-core";
import { findProgram } from "../../.scripts/run.js";
import { eventually, serve } from "../support/browser.js";
import { read, root, scratchFolder } from "../support/helpers.js";
import { condaEnvironment } from "../support/tools.js";

// Debian's Python, since another one on PATH would not see Debian's PyQt.
const PYTHON = "/usr/bin/python3";
const QT_VIEW = join(root, "tests/slow/qt-view.py");
const QT_FLAGS = { QTWEBENGINE_CHROMIUM_FLAGS: "--no-sandbox --disable-gpu" };

export const hasQt = (binding) =>
  findProgram("xvfb-run") &&
  spawnSync(PYTHON, ["-c", `import ${binding}.QtWebEngineWidgets`]).status === 0;
export const hasWebKit = () => findProgram("xvfb-run") && findProgram("WebKitWebDriver");
export const firefoxFolder = () => condaEnvironment("firefox=115", "geckodriver=0.35");

// A signal would skip the "exit" listeners, and leave the browsers running.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const homes = scratchFolder();

/** Starts a program in its own process group and home folder, where its downloads also go. */
function start([program, ...args], env) {
  const home = mkdtempSync(join(homes, "home-"));
  const child = spawn(program, args, {
    detached: true,
    cwd: home,
    stdio: ["ignore", "pipe", "ignore"],
    env: { ...process.env, HOME: home, TMPDIR: home, LANGUAGE: "en", ...env },
  });
  const ended = once(child, "exit");
  const kill = () => child.exitCode === null && !child.signalCode && process.kill(-child.pid);
  process.on("exit", kill);
  ended.then(() => process.off("exit", kill));
  return { output: text(child.stdout), stop: () => (kill(), ended) };
}

const onScreen = (...command) => ["xvfb-run", "-a", "-s", "-screen 0 1400x1000x24", ...command];

/** Stops the program if connecting to it fails, or the tests would never end. */
const orStop = (program, connecting) =>
  connecting.catch(async (error) => {
    await program.stop();
    throw error;
  });

export async function openChromium102() {
  const address = `127.0.0.1:${await freePort()}`;
  const program = start(onScreen(PYTHON, QT_VIEW, "PyQt6", "about:blank"), {
    ...QT_FLAGS,
    QTWEBENGINE_REMOTE_DEBUGGING: address,
  });
  async function connect() {
    const browserURL = `http://${address}`;
    const browser = await eventually(() =>
      puppeteer.connect({ browserURL, defaultViewport: null }),
    );
    return (await browser.waitForTarget((target) => target.type() === "page")).page();
  }
  const page = await orStop(program, connect());
  return {
    goto: (url) => page.goto(url),
    evaluate: (action, ...args) => page.evaluate(action, ...args),
    screenshot: () => page.screenshot({ encoding: "base64" }),
    close: () => page.browser().disconnect().then(program.stop),
  };
}

/** Puppeteer cannot drive Chromium 87. This gives the first truthy result of `action` at a URL. */
export async function askChromium87(t, url, action) {
  const expression = `JSON.stringify((${action})() || undefined)`;
  const program = start(onScreen(PYTHON, QT_VIEW, "PyQt5", url, expression), QT_FLAGS);
  t.after(program.stop);
  return JSON.parse(await program.output);
}

async function openWebDriver(command, capabilities, env) {
  const port = await freePort();
  const program = start([...command, `--port=${port}`], env);
  async function send(method, path, body) {
    const url = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(url, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  async function connect() {
    await eventually(() => send("GET", "/status"));
    const created = await send("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    const path = `/session/${created.sessionId}`;
    await send("POST", `${path}/window/rect`, { width: 1280, height: 860 });
    return path;
  }
  const session = await orStop(program, connect());
  return {
    goto: (url) => send("POST", `${session}/url`, { url }),
    evaluate: (action, ...args) =>
      send("POST", `${session}/execute/sync`, { script: `return (${action})(...arguments)`, args }),
    screenshot: () => send("GET", `${session}/screenshot`),
    close: () => send("DELETE", session).finally(program.stop),
  };
}

/** A script may have to start a compiler. */
export const openWebKit = (env) =>
  openWebDriver(onScreen("WebKitWebDriver"), { timeouts: { script: 180_000 } }, env);

/** It needs libdbus-glib-1-2 from Debian, which conda-forge's package does not bring. */
export function openFirefox115() {
  const bin = join(firefoxFolder(), "bin");
  return openWebDriver([join(bin, "geckodriver")], {
    "moz:firefoxOptions": { binary: join(bin, "FirefoxApp/firefox"), args: ["-headless"] },
  });
}

/** Not every driver reports uncaught errors, so each document keeps its own list. */
const KEEP_ERRORS = `<script>
  var uncaught = [];
  addEventListener("error", (event) => uncaught.push(event.message));
  addEventListener("unhandledrejection", (event) => uncaught.push(String(event.reason)));
</script>`;

/** The page's address. Each call has a new origin, so no draft carries over. */
export async function pageAddress(hash = "") {
  const page = read("dist/index.html").replace("<title>", `${KEEP_ERRORS}<title>`);
  return `${await serve({ "/index.html": page })}/${hash}`;
}

/** The address of a host page with this body, beside the files in dist/. */
export async function hostAddress(body) {
  const page = `<!doctype html><html lang="en"><title>Host</title>${KEEP_ERRORS}<body>${body}`;
  return `${await serve({ "/host.html": page })}/host.html`;
}
