// Stand-ins for the headers and console calls of other compilers.
import { readdirSync, readFileSync } from "node:fs";
import { once } from "../toolchains.js";

const EMPTY_HEADERS = [
  "stdafx.h",
  "StdAfx.h",
  "pch.h",
  "targetver.h",
  "SDKDDKVer.h",
  "process.h",
  "io.h",
];

export const compatibilityFiles = once(() => {
  const folder = new URL("include/", import.meta.url);
  const names = [...readdirSync(folder).filter((name) => name.includes(".")), "bits/stdc++.h"];
  return [
    ...names.map((name) => ({ name, text: readFileSync(new URL(name, folder)) })),
    ...EMPTY_HEADERS.map((name) => ({ name, text: "" })),
    { name: "Windows.h", text: readFileSync(new URL("windows.h", folder)) },
  ];
});
