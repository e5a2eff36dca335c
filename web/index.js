export { cover } from "./core/board.js";
export { completions } from "./core/completions.js";
export { TrominoError } from "./core/error.js";
export { ready } from "./core/ready.js";
export { toSvg } from "./figure/svg.js";
export { toTikz } from "./figure/tikz.js";
export { check } from "./text/check/check.js";
export { solve } from "./text/solve.js";

/** @typedef {import("./core/board.js").Board} Board */
/** @typedef {import("./core/board.js").Construction} Construction */
/** @typedef {import("./core/board.js").ShapeOptions} ShapeOptions */
/** @typedef {import("./core/board.js").CoverOptions} CoverOptions */
/** @typedef {import("./core/board.js").Timeline} Timeline */
/** @typedef {import("./core/terms.js").Call} Call */
/** @typedef {import("./core/terms.js").Cell} Cell */
/** @typedef {import("./core/terms.js").Pace} Pace */
/** @typedef {import("./core/terms.js").Quadrant} Quadrant */
/** @typedef {import("./core/terms.js").Region} Region */
/** @typedef {import("./core/terms.js").Step} Step */
/** @typedef {import("./core/terms.js").Tile} Tile */
/** @typedef {import("./text/formats.js").FormatName} FormatName */
/** @typedef {import("./text/formats.js").FormatOptions} FormatOptions */
/** @typedef {import("./figure/figure.js").FigureOptions} FigureOptions */
/** @typedef {import("./text/check/check.js").CheckOptions} CheckOptions */
/** @typedef {import("./text/check/check.js").CheckResult} CheckResult */
/** @typedef {import("./text/check/check.js").CheckedCase} CheckedCase */
/** @typedef {import("./core/completions.js").CompletionsOptions} CompletionsOptions */
