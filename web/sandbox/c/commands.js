// The command lines for clang and the linker. They skip the driver, which cannot start a process here.

export const STACK_BYTES = 8 << 20;
export const MAX_MEBIBYTES = 1024;
const LIBRARIES = "/usr/lib/wasm32-wasip1";

const CLANG = ["clang", "-cc1", "-triple", "wasm32-unknown-wasip1", "-disable-free", "-w"];

/** Each builds on the one before. A program gets one only if it includes that header itself. */
export const PRECOMPILED = [
  { header: "iostream", name: "iostream.pch" },
  { header: "bits/stdc++.h", name: "stdc++.pch" },
];

/** @param {string} name */
export const usePrecompiled = (name) => ["-include-pch", `/${name}`, "-fno-validate-pch"];

/** @param {"c" | "cpp"} language */
export const frontEnd = (language) => [
  ...CLANG,
  ...["-fgnuc-version=4.2.1", "-ferror-limit", "10", "-fno-strict-return", "-mconstructor-aliases"],
  ...["PROCESS_CLOCKS", "SIGNAL", "GETPID"].map((name) => `-D_WASI_EMULATED_${name}`),
  ...(language === "cpp"
    ? ["-fcxx-exceptions", "-fexceptions", "-internal-isystem", "/usr/include/c++/v1"]
    : []),
  ...["/usr/include", "/usr/include/wasm32-wasip1", "/compatibility"].flatMap((folder) => [
    "-internal-isystem",
    folder,
  ]),
  ...["-x", language === "cpp" ? "c++" : "c"],
];

/**
 * The pass that untangles jumps into loops takes the square of a function's branches, which is minutes
 * for one that has every candidate repair built in.
 * @param {string} path
 * @param {boolean} skipsUntangling
 */
export const backEnd = (path, skipsUntangling) => [
  ...CLANG,
  ...(skipsUntangling ? ["-mllvm", "-wasm-disable-fix-irreducible-control-flow-pass"] : []),
  "-emit-obj",
  "-disable-llvm-verifier",
  "-x",
  "ir",
  path,
];

export const C_LIBRARIES = [
  "libc.a",
  "libc-printscan-long-double.a",
  ...["process-clocks", "signal", "getpid"].map((name) => `libwasi-emulated-${name}.a`),
].reverse();
export const CPP_LIBRARIES = ["libc++.a", "libc++abi.a"];

/** @param {"c" | "cpp"} language @param {string} path */
export const link = (language, path) => [
  ...["wasm-ld", "--strip-all", "--fatal-warnings"],
  ...["--export=__stack_pointer", "--export=tromino_lowest"],
  // With the stack first, an overflow runs off the start of memory and traps.
  ...["--stack-first", "-z", `stack-size=${STACK_BYTES}`, `--max-memory=${MAX_MEBIBYTES << 20}`],
  // An index a little outside a global array then misses the stack.
  `--global-base=${STACK_BYTES + (1 << 16)}`,
  // Most programs then never grow their memory, so it can be wiped and used for their next run.
  `--initial-heap=${1 << 17}`,
  ...[`${LIBRARIES}/crt1-command.o`, "/runtime.o", "/console.o", path],
  ...(language === "cpp" ? ["/exceptions.o"] : []),
  ...[...(language === "cpp" ? CPP_LIBRARIES : []), ...C_LIBRARIES].map(
    (name) => `${LIBRARIES}/${name}`,
  ),
  "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
];
