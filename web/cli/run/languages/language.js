// What the builders of all languages are given, and give back.

/**
 * @typedef {object} BuildTools
 * @property {string} output The one folder that a compiler can write to.
 * @property {(folder: string, files: { name: string, text: string | Uint8Array }[]) => string[]} write Gives their paths.
 * @property {(folder: string, name: string) => string} install Copies a file of this folder, and gives its path.
 * @property {(...names: string[]) => string} pathOf
 * @property {(tool: import("../toolchains.js").Tool, args: string[]) => Promise<{ ok: boolean, log: string }>} run
 */
/**
 * @typedef {object} Built
 * @property {string[]} command
 * @property {string[]} needs The files and folders that it reads.
 * @property {string} [cwd] Without it, each run starts in an empty folder.
 * @property {Record<string, string>} [env]
 * @property {{ command: string[], env?: Record<string, string>, lanes?: number }} [resident] A quicker way: see ../resident.js.
 * @property {number} [timeMs] If it needs more than others.
 */
/** @typedef {(program: import("../../../trial/choose.js").Chosen, tools: BuildTools) => Promise<Built>} Builder */
