import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGES } from "../../web/program/languages/index.js";
import { Outline } from "../../web/program/outline.js";
import { promptedFirstIndex, promptsForK } from "../../web/program/prompts.js";

const outlineOf = (text) => new Outline([{ name: "a.py", text }], LANGUAGES.python);
const firstIn = (text) => promptedFirstIndex(outlineOf(text));

test("a prompt names the first index only in its words about the hole", () => {
  for (const [prompt, first] of [
    ['"Row and column, from 1: "', 1],
    ['"Hole (0-based): "', 0],
    ['f"Row [0-{n - 1}]: "', 0],
    ['"特殊方格的行、列（从1开始）："', 1],
    ['"请输入坐标(1~n)"', 1],
    ['"特殊方格在第几行第几列(从1开始)"', 1],
    ['"k (1-6), then row and column (0 to n - 1)"', 0],
    ['"k (1-6), then row and column"', undefined],
    ['"Row, column and k (1-6)"', undefined],
    ['"The hole is 0, and tiles count from 1"', undefined],
    ['"特殊方格的位置为0，骨牌从1开始编号"', undefined],
    ['"Row (10-15)"', undefined],
    ['"Row from 0", "Column from 1"', undefined],
  ])
    assert.equal(firstIn(`print(${prompt})`), first, prompt);
  assert.equal(firstIn("# Rows count from 1.\nprint(1)"), undefined);
});

test("a prompt asks for k only if the side cannot be meant", () => {
  const asks = (prompt) => promptsForK(outlineOf(`input("${prompt}")`));
  for (const prompt of ["Enter k: ", "请输入k：", "规模:2^k,k=", "棋盘大小：2^"])
    assert.ok(asks(prompt), prompt);
  for (const prompt of ["Enter n = 2^k: ", "Side (2^k): ", "Enter key"])
    assert.ok(!asks(prompt), prompt);
});
