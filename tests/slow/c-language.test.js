// What students' C and C++ may use in the page, and how it is traced.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadC } from "../support/machines-c.js";

const CPP = "#include <bits/stdc++.h>\nusing namespace std;\n";

/** Each prints `ok`. */
const HABITS = {
  "void main, conio.h and a pause": [
    "c",
    '#include <conio.h>\nvoid main() { printf("ok"); system("pause"); getch(); }',
  ],
  "calls before declarations": [
    "c",
    'main() { srand(time(0)); Sleep(5); say(1); }\nvoid say(int n) { printf("ok"); }',
  ],
  "windows.h and scanf_s": [
    "cpp",
    '#include <Windows.h>\n#include <stdio.h>\nint main() { int n; scanf_s("%d", &n); Sleep(9); GetTickCount(); if (n == 5) printf("ok"); }',
  ],
  "names that the library has too": [
    "cpp",
    `${CPP}int size = 1, y1 = 2, index = 3, data[2];\nint main() { if (size + y1 + index + data[0] == 6) cout << "ok"; }`,
  ],
  "C++ pasted as C": [
    "c",
    '#include <stdio.h>\nvoid set(int &n) { n = 1; }\nint main() { int *n = new int; set(*n); if (*n) printf("ok"); }',
  ],
  "a missing return": ["cpp", `${CPP}int say() { cout << "ok"; }\nint main() { say(); }`],
  "a macro before the headers": [
    "cpp",
    '#define NDEBUG\n#include <bits/stdc++.h>\nint main() { assert(0); std::cout << "ok"; }',
  ],
  "a large local array": [
    "c",
    '#include <stdio.h>\nint main() { int b[1025][1025] = {0}; b[1024][1024] = 1; printf("ok"); }',
  ],
  "the clock, and long double": [
    "cpp",
    `${CPP}int main() { clock_t t = clock(); chrono::steady_clock::now(); ostringstream s; s << 1.5L; if (clock() >= t && s.str() == "1.5") cout << "ok"; }`,
  ],
  "files of its own": [
    "c",
    '#include <stdio.h>\nint main() { FILE *f = fopen("a.txt", "w"); fputs("ok", f); fclose(f); char s[9]; freopen("a.txt", "r", stdin); scanf("%s", s); printf("%s", s); }',
  ],
  "try and catch": [
    "cpp",
    `${CPP}struct Guard { ~Guard() { cout << "o"; } };
    int deep(int n) { if (!n) throw invalid_argument("k"); return n > 0 && deep(n - 1) ? 1 : 2; }
    void pass() { Guard g; try { deep(3); } catch (int) { cout << "int"; } catch (...) { throw; } }
    int main() { try { pass(); cout << "on"; } catch (const exception &e) { cout << e.what(); } }`,
  ],
  "catching a vector's exception": [
    "cpp",
    `${CPP}int main() { vector<int> v; try { v.at(1); } catch (out_of_range &) { cout << "ok"; } }`,
  ],
};

for (const [name, [language, source]] of Object.entries(HABITS)) {
  test(name, async () => {
    const machine = await loadC(source, language);
    assert.equal(machine.reason?.log, undefined);
    for (const { output, outcome } of [await machine.run("5"), await machine.trace("5")]) {
      assert.deepEqual([output, outcome], ["ok", "exited"]);
    }
  });
}

async function traceOf(source, language = "cpp") {
  const machine = await loadC(source, language);
  assert.equal(machine.reason?.log, undefined);
  const { trace } = await machine.trace("", 20_000);
  return { ...trace, all: (kind) => trace.events.filter((event) => event.kind === kind) };
}

test("an index outside any kind of array is reported, and the address past its end is not", async () => {
  const { all } = await traceOf(`${CPP}int fixed_[3][5], n = 3, x;
    int main() {
      x = fixed_[n][0]; x = fixed_[0][n + 2];
      int vla[n][n + 1]; x = vla[n][0]; x = vla[0][n + 1];
      vector<vector<int>> v(2, vector<int>(3)); x = v[1][n]; x = v[1][-1];
      array<array<char, 3>, 2> a; x = a[1][n];
      int **rows = new int *[2]; rows[0] = (int *)calloc(3, sizeof(int)); x = rows[0][n]; rows[2] = 0;
      fill(&v[0][0], &v[0][n], 1); fill(&fixed_[2][0], &fixed_[2][5], 1); x = vla[2][n] + rows[0][2];
    }`);
  assert.deepEqual(
    all("bounds").map(({ line, index, length }) => `${line}: ${index} of ${length}`),
    [
      "5: 3 of 3",
      "5: 5 of 5",
      "6: 3 of 3",
      "6: 4 of 4",
      "7: 3 of 3",
      "7: -1 of 3",
      "8: 3 of 3",
      "9: 3 of 3",
      "9: 2 of 2",
    ],
  );
});

test("members, templates and lambdas have plain names, and the library is left out", async () => {
  const { all } = await traceOf(`${CPP}struct Cell { char mark; int tile; };
    struct Board { vector<Cell> cells{4}; int count = 0; void put(const pair<int, int> &at) { cells[at.first].tile = ++count; } };
    template <class T> T 两倍(T n) { return 2 * n; }
    int main() {
      Board board; string row = "..";
      function<void(int)> go = [&](int k) { board.put({k, 5}); row[k] = 'A'; };
      go(两倍(0));
    }`);
  assert.deepEqual(
    all("call").map(({ line, name, args }) => `${line} ${name} ${args.flat()}`),
    ["0 main ", "9 两倍 n,0", "9 go k,0", "8 put at.first,0,at.second,5"],
  );
  assert.deepEqual(
    all("write").map(({ line, width, value }) => [line, width, value]),
    [
      [4, 8, 1],
      [8, 1, 65],
    ],
  );
});

test("an uncaught exception is a crash at its line", async () => {
  for (const ending of ["", "// with\nvoid f() { try {} catch (int) {} }"]) {
    const { fault } = await traceOf(
      `${CPP}void go() { throw runtime_error("bad size"); }\nint main() {\ngo(); }\n${ending}`,
    );
    assert.deepEqual([fault.kind, fault.line], ["exception", 3]);
    assert.match(fault.message, /bad size/);
  }
});

test("a long trace is cut, and the run goes on", async () => {
  const { events, truncated, fault } = await traceOf(
    "int a[2];\nint main() { for (int i = 0; i < 300000; i++) a[0] = i;\nreturn 1 / a[1]; }",
    "c",
  );
  assert.deepEqual(
    [events.length, truncated, fault],
    [200_000, true, { kind: "division", line: 3 }],
  );
});

test("an error inside a template is put at the student's line", async () => {
  const { diagnostics } = await loadC(
    `${CPP}struct P {};\nint main() { P p[2];\nsort(p, p + 2); }`,
    "cpp",
  );
  assert.equal(diagnostics[0].line, 5);
});
