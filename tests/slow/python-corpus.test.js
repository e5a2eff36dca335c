// The page's Python against the real one: on the corpus, and on the habits of students' programs.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { prepareProgram } from "../support/runners.js";
import { toReport } from "../../web/trial/report.js";
import { PROGRAMS, writeProgram } from "../programs/index.js";
import { scratchFolder, tromino } from "../support/helpers.js";
import { examineInPage } from "../support/machines.js";
import { loadPython } from "../support/machines-python.js";

const AMPLE_MS = 30_000;

const scratch = scratchFolder();

const gist = ({ verdict, reasonCode, convention, sizes, likelyBug, smallest }) => ({
  ...{ verdict, reasonCode, convention, sizes, likelyBug },
  smallest: smallest && [smallest.input, smallest.outcome, smallest.output],
});

for (const program of PROGRAMS.filter(({ base }) => base.startsWith("python"))) {
  test(`${program.name}: the command's report`, async () => {
    const folder = join(scratch, program.name);
    const path = join(folder, writeProgram(program, folder)[0]);
    const examination = await examineInPage(readFileSync(path, "utf8"), "python", { maxSize: 8 });
    const trial = await examination.repair();
    const expected = JSON.parse(tromino(["test", path, "--json", "--max-size", "8"]).stdout);
    assert.deepEqual(gist(JSON.parse(JSON.stringify(toReport(trial, "en")))), gist(expected));
  });
}

const HABITS = [
  'print(input("请输入："), input())',
  "input(); input(); input()",
  "import sys\nprint(sys.stdin.readline(), sys.stdin.read(), sys.stdin.isatty(), sys.argv[1:])",
  "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read())",
  "print(open(0).read())",
  "print(open('/dev/stdin').read())",
  "import os\nos.write(1, os.read(0, 3))",
  "out = open(1, 'w')\nout.write('left open')",
  "import fileinput, sys\ndel sys.argv[1:]\nprint(list(fileinput.input()))",
  "import argparse\np = argparse.ArgumentParser()\np.add_argument('n', nargs=2)\nprint(p.parse_args().n)",
  "print(1)\nexit()",
  "print(1)\nquit(3)",
  "import sys\nsys.exit('bad size')",
  "import os\nprint(1, flush=True)\nos._exit(4)",
  "import os\nos.system('cls')\nprint(1)\nos.system('pause')",
  "import time\nt = time.time()\ntime.sleep(0.1)\nprint(time.time() - t > 0.09)",
  "import sys\nsys.setrecursionlimit(10 ** 6)\nf = lambda n: n and 1 + f(n - 1)\nprint(f(50000))",
  "import threading\nthreading.stack_size(1 << 26)\nt = threading.Thread(target=lambda: print(input()))\nt.start()\nt.join()",
  "import threading\nthreading.Thread(target=lambda: 1 / 0).start()",
  "# -*- coding: gbk -*-\nprint('棋盘')",
  "\uFEFFif __name__ == '__main__':\r\n\tprint('\\\\ \"😀\"')\r\n",
  "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='gbk')\nprint('棋盘覆盖')",
  "import atexit\natexit.register(print, 'last')\nprint('first')",
  "import traceback\ntry: 1 / 0\nexcept Exception:\n  traceback.print_exc()\n  exit(1)",
  "open('out.txt', 'w').write('kept')\nprint(open('out.txt').read())",
  "import random\nrandom.seed(1)\nprint(random.randint(0, 99))",
  "from __future__ import annotations\nimport dataclasses, typing\n@dataclasses.dataclass\nclass P:\n  __x: typing.ClassVar[int] = 1\n  r: list[int]\n  def f(self): 'doc'; return self.r[0] if self.__x else 0\nprint(P([2]), P([2]).f(), P.f.__doc__)",
  "import collections, decimal, fractions, heapq, logging, pprint, queue, string\nd = collections.defaultdict(dict)\nd[1][2] = 3\ndel d[1][2]\npprint.pprint(dict(d))",
  "def g():\n  for i in range(3):\n    yield i\n  else:\n    yield 9\nb = [0]\nfor b[0] in g(): print(b)",
];

test("what a program prints is UTF-8, even where it could be taken for Latin-1", async () => {
  const prompt =
    "Tamaño del tablero y la posición de la casilla: 2 2 3 3\n2 1 1 3\n4 1 5 5\n4 4 5 0\n";
  const path = join(scratch, "echo.py");
  const source = "import sys\nprint(sys.stdin.read(), end='')";
  const input = { stdin: prompt, args: [], maxOutput: 1 << 16 };
  writeFileSync(path, source);
  const { runner, close } = await prepareProgram({ paths: [path] }, { sandbox: false });
  assert.equal((await runner.run(input).finally(close)).output, prompt);
  assert.equal((await (await loadPython(source)).run(input, AMPLE_MS)).output, prompt);
});

test("students' habits end as they do under the command", async () => {
  const input = { stdin: "4 1\n2\n", args: ["4", "1"], maxOutput: 1 << 16 };
  const ending = ({ outcome, output, exitCode }) => ({ outcome, output, exitCode });
  for (const source of HABITS) {
    const path = join(scratch, "habit.py");
    writeFileSync(path, source);
    const { runner, close } = await prepareProgram({ paths: [path] }, { sandbox: false });
    const expected = ending(await runner.run(input).finally(close));
    const execution = await (await loadPython(source)).run(input, AMPLE_MS);
    assert.deepEqual(ending(execution), expected, `${source}\n${execution.error}`);
  }
});
