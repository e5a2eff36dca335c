// What students' C and C++ may use in the page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadC } from "../support/machines-c.js";

const CPP = "#include <bits/stdc++.h>\nusing namespace std;\n";

/** Each prints `ok`. */
const HABITS = {
  "void main and nothing else amiss": ["c", '#include <stdio.h>\nvoid main() { printf("ok"); }'],
  "main with three arguments": [
    "c",
    '#include <stdio.h>\nint main(int n, char **a, char **e) { if (n == 1 && !*e) printf("ok"); }',
  ],
  "a vector and no streams": [
    "cpp",
    '#include <cstdio>\n#include <vector>\nusing namespace std;\nvector<int> left(2), hex;\nint main() { if (left.size() == 2) printf("ok"); }',
  ],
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
    const { output, outcome } = await machine.run("5");
    assert.deepEqual([output, outcome], ["ok", "exited"]);
  });
}

test("an uncaught exception is a crash, with its message", async () => {
  for (const ending of ["", "// with\nvoid f() { try {} catch (int) {} }"]) {
    const { run } = await loadC(
      `${CPP}void go() { throw runtime_error("bad size"); }\nint main() {\ngo(); }\n${ending}`,
      "cpp",
    );
    const { outcome, error } = await run("");
    assert.equal(outcome, "crash");
    assert.match(error, /bad size/);
  }
});

test("an error inside a template is put at the student's line", async () => {
  const { diagnostics } = await loadC(
    `${CPP}struct P {};\nint main() { P p[2];\nsort(p, p + 2); }`,
    "cpp",
  );
  assert.equal(diagnostics[0].line, 5);
});

test("a run sees nothing of the last one's globals, stack or heap", async () => {
  const { run } = await loadC(
    `#include <stdio.h>
#include <stdlib.h>
int zero, seven = 7;
int deep(int n) { int local[200000]; return local[0]++ + local[199999]++ + (n ? deep(n - 1) : 0); }
int main() {
  int n, *heap;
  scanf("%d", &n);
  heap = malloc(n * sizeof *heap);
  printf("%d %d %d %d", zero++, seven++, deep(5), heap[n - 9]++);
}`,
    "c",
  );
  for (const count of [100, 100, 1e6, 1e6, 100])
    assert.equal((await run(`${count}`)).output, "0 7 0 0");
});
