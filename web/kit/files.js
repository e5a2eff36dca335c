// What every package of the kit is: a pure function from settings to files.

/** `path` has forward slashes. Text is written as UTF-8. @typedef {{ path: string, content: string | Uint8Array }} KitFile */

export {};
