#!/usr/bin/env bash
# Compiles the C with whichever emcc is on PATH, embeds the result, and writes dist/.
set -euo pipefail
cd "$(dirname "$0")"

if ! command -v emcc >/dev/null; then
  echo "build.sh needs Emscripten (emcc). On Debian and Ubuntu: sudo apt install emscripten" >&2
  echo "Unless you changed the C, 'npm run build' writes dist/ without it." >&2
  exit 1
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

read -r -d "" -a flags <c/wasm.flags || true # read fails at the end of the file
emcc "${flags[@]}" c/*.c -o "$work/portable.wasm"
emcc "${flags[@]}" -msimd128 c/*.c -o "$work/simd.wasm"

node .scripts/install-packages.js
node .scripts/embed-wasm.js "$work/portable.wasm" "$work/simd.wasm"
node .scripts/build.js
node .scripts/build-toolchains.js
