import { readFileSync } from "node:fs";
import js from "@eslint/js";
import tscompat from "@koddsson/eslint-plugin-tscompat";
import typedParser from "@typescript-eslint/parser";
import compat from "eslint-plugin-compat";
import esX from "eslint-plugin-es-x";
import globals from "globals";

// Imports run one way. Each layer lists the folders that it may import from.
const layers = {
  core: [],
  text: ["core"],
  figure: ["core"],
  program: ["core", "text"],
  trial: ["core", "text", "program"],
  classroom: ["core", "text", "program", "trial", "figure"],
  kit: ["core", "text", "classroom", "figure", "model"],
  model: ["core", "text", "trial", "classroom"],
  view: ["core", "text", "trial", "classroom", "figure", "model"],
  page: ["core", "text", "figure", "model", "view", "kit"],
  cli: ["core", "text", "program", "trial", "classroom", "figure", "kit"],
  sandbox: ["core", "text", "program", "trial", "classroom", "figure", "model", "view"],
  teach: [
    "core",
    "text",
    "trial",
    "classroom",
    "figure",
    "model",
    "view",
    "kit",
    "page",
    "sandbox",
  ],
};

const layerRules = Object.entries(layers).map(([layer, allowed]) => {
  const barred = Object.keys(layers).filter((other) => other !== layer && !allowed.includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+((${barred.join("|")})/|index\\.js${layer === "page" ? "" : "|element\\.js"})`,
      message: `web/${layer} may import only from: ${[layer, ...allowed].join(", ")}.`,
    },
    {
      regex: `^(?!\\.${{ cli: "|node:", page: "|gifenc$", view: "|@codemirror/|@lezer/", sandbox: "|@|pyodide|tar$|node:" }[layer] ?? ""})`,
      message: "There are no runtime dependencies, and only web/cli imports node:*.",
    },
    {
      regex: "/core/(wasm|load)\\.js$",
      message: "Only web/core talks to the wasm module.",
    },
  ];
  return {
    files: [`web/${layer}/**`],
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
});

// Where the type is unknown, a method's name is enough to refuse it, unless arrays have one too.
const newerScript = Object.fromEntries(
  Object.keys(esX.configs["flat/restrict-to-es2022"].rules).map((rule) => [
    rule,
    rule.includes("iterator-prototype") ? ["error", { aggressive: false }] : "error",
  ]),
);

const browserslist = readFileSync(new URL(".browserslistrc", import.meta.url), "utf8").match(
  /^\w.*/gm,
);

// The plugins overlook static and inherited members, and those of a value that may be null.
const newerMembers = [
  ...["timeout", "any"].map((property) => ({ object: "AbortSignal", property })),
  ...["canParse", "parse"].map((property) => ({ object: "URL", property })),
  ...[
    ...["adoptedStyleSheets", "checkVisibility", "computedStyleMap", "setHTMLUnsafe", "getHTML"],
    ...["showPopover", "hidePopover", "togglePopover", "showPicker", "startViewTransition"],
    ...["roundRect", "createConicGradient", "transferControlToOffscreen", "requestFullscreen"],
  ].map((property) => ({ property })),
];

// Browsers' code must run in those of .browserslistrc. Stylelint does the same for its CSS.
const oldBrowserRules = {
  files: ["web/**/*.js"],
  ignores: ["web/cli/**"],
  plugins: { "es-x": esX, compat, tscompat },
  languageOptions: {
    parser: typedParser,
    parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
  },
  settings: {
    "es-x": { aggressive: true },
    // False alarms: a library's own class, an event that only touch screens send, and two
    // members that these browsers have in all that we use.
    polyfills: [
      "Directory",
      "TouchEvent.preventDefault",
      "CanvasRenderingContext2D.font",
      "KeyboardEvent.repeat",
    ],
  },
  rules: {
    ...newerScript,
    "es-x/no-class-static-block": "error",
    "es-x/no-regexp-lookbehind-assertions": "error",
    "es-x/no-array-prototype-findlast-findlastindex": "off",
    "compat/compat": "error",
    "tscompat/tscompat": ["error", { browserslist }],
    "no-restricted-properties": ["error", ...newerMembers],
  },
};

export default [
  { ignores: ["dist/", "web/core/generated.js", "web/vendor/", "**/*.{html,ts}"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals["shared-node-browser"] },
    rules: {
      eqeqeq: ["error", "smart"],
      "prefer-const": "error",
      "no-var": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
    },
  },
  {
    files: ["web/{view,page,sandbox,teach}/**", "web/element.js"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["web/cli/**", ".scripts/**"], languageOptions: { globals: globals.nodeBuiltin } },
  {
    files: ["tests/**"],
    languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } },
  },
  ...layerRules,
  oldBrowserRules,
];
