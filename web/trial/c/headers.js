// Stand-ins for the headers and console calls of other compilers, for the command and the page alike.

const OWN = ["bits/stdc++.h", "conio.h", "console.c", "forgiving.h", "tchar.h", "windows.h"];
const EMPTY = ["stdafx.h", "StdAfx.h", "pch.h", "targetver.h", "SDKDDKVer.h", "process.h", "io.h"];
/** Before 1998 these had a `.h`, and no namespace. */
const BEFORE_STD = ["iostream", "iomanip", "fstream"];

/** @param {(file: URL) => Uint8Array} read */
export function compatibilityFiles(read) {
  const own = (/** @type {string} */ name) => read(new URL(`include/${name}`, import.meta.url));
  return [
    ...OWN.map((name) => ({ name, text: own(name) })),
    ...EMPTY.map((name) => ({ name, text: new Uint8Array() })),
    ...BEFORE_STD.map((name) => ({
      name: `${name}.h`,
      text: new TextEncoder().encode(`#include <${name}>\nusing namespace std;\n`),
    })),
    { name: "Windows.h", text: own("windows.h") },
  ];
}
