// The recipes of docs/embedding.md, and what a reader who follows one should see.
import assert from "node:assert/strict";
import { LIGHT } from "../../web/figure/palette.js";
import { eventually } from "./browser.js";
import { read } from "./helpers.js";

/** The code block of this language under a host's heading. */
export function recipe(host, language) {
  const section = read("docs/embedding.md")
    .split(/^##+ /m)
    .find((text) => text.startsWith(`${host}\n`));
  const code = section?.match(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "m"))?.[1];
  assert.ok(code, `docs/embedding.md has no ${language} block under ${host}`);
  return code;
}

/** Options for `open`: a dark system, and no requests beyond loopback. */
export const DARK_AND_OFFLINE = {
  colorScheme: "dark",
  before: (page) =>
    page.route(
      (url) => url.hostname !== "127.0.0.1",
      (route) => route.abort(),
    ),
};

/** Presses Step, and checks for k="4" hole="3,9" controls="compact" in the light colours. */
export async function assertRecipeBoard(board) {
  await board.press("Step");
  assert.match(await board.sentence(), /tile 1 takes/);
  const settings = await Promise.all(["k", "hole", "controls", "step"].map(board.get));
  assert.deepEqual(settings, [4, { row: 3, col: 9 }, "compact", 1]);
  // Between the middle of a cell and its ring.
  await eventually(async () => {
    assert.equal(await board.pixel(8.5, 8.28), LIGHT["tile-4"]);
    assert.equal(await board.pixel(3.28, 9.5), LIGHT.hole);
  });
  const { width, height } = await board.canvas.boundingBox();
  assert.ok(Math.min(width, height) >= 250, `the board is ${width} × ${height} px`);
}
