// What clang's debug information says of lines, functions and arguments.

/** A whole number within an argument. @typedef {{ name: string, offset: number, bits: number, signed: boolean }} Field */
/** @typedef {{ isReference: boolean, fields: Field[] }} Parameter */

const MAX_FIELDS = 8;
const ALIAS = /^DW_TAG_(?:typedef|const_type|volatile_type|enumeration_type)$/;
const RECORD = /^DW_TAG_(?:structure|class)_type$/;

/** @param {string} ir */
export function readDebugInfo(ir) {
  const nodes = new Map([...ir.matchAll(/^(!\d+) = (.*)/gm)].map(([, id, text]) => [id, text]));
  /** @param {string} id @param {string} key */
  function get(id, key) {
    const found = new RegExp(`[( ]${key}: (?:"([^"]*)"|([^,)]*))`).exec(nodes.get(id) ?? "");
    return found?.[1] ?? found?.[2] ?? "";
  }
  /** @param {string} id */
  const itemsOf = (id) => nodes.get(id)?.match(/!\d+/g) ?? [];
  /** Names outside ASCII are written as bytes. @param {string} id */
  const nameOf = (id) =>
    get(id, "name")
      .replace(/(?:\\[89A-F][\dA-F])+/g, (bytes) => decodeURIComponent(bytes.replaceAll("\\", "%")))
      .replace(/^tromino_/, "");
  /** @param {string} type @returns {string} */
  const resolve = (type) => (ALIAS.test(get(type, "tag")) ? resolve(get(type, "baseType")) : type);

  /** @param {string} alias @param {string} name @param {number} offset @returns {Field[]} */
  function fieldsOf(alias, name, offset) {
    const type = resolve(alias);
    const encoding = get(type, "encoding");
    const bits = Number(get(type, "size"));
    if (/signed|boolean/.test(encoding) && bits <= 64) {
      return [{ name, offset, bits, signed: encoding.startsWith("DW_ATE_signed") }];
    }
    if (!RECORD.test(get(type, "tag"))) return [];
    const isLibrary = !isOwn(type) && !nameOf(type).startsWith("pair<");
    return (isLibrary ? [] : itemsOf(get(type, "elements")))
      .filter(
        (id) => get(id, "tag") === "DW_TAG_member" && !/Static|BitField/.test(get(id, "flags")),
      )
      .flatMap((id) =>
        fieldsOf(
          get(id, "baseType"),
          `${name}.${nameOf(id)}`,
          offset + Number(get(id, "offset")) / 8,
        ),
      );
  }
  /** @param {string} id */
  const isOwn = (id) => /^main\.c(?:pp)?$/.test(get(get(id, "file"), "filename"));
  /** @param {string} id */
  const placeOf = (id) => ({ line: Number(get(id, "line")), column: Number(get(id, "column")) });
  /** @param {string} text @param {string} kind */
  const attached = (text, kind) => new RegExp(`!${kind} (!\\d+)`).exec(text)?.[1] ?? "";

  return {
    /** Its line is 0 if it has none. @param {string} instruction */
    placeOf: (instruction) => placeOf(attached(instruction, "dbg")),
    /** Where the loop starts that this branch repeats. @param {string} branch */
    loopLineOf: (branch) => placeOf(itemsOf(attached(branch, "llvm.loop"))[1] ?? "").line,
    /** Only if the student wrote it. @param {string} header */
    functionOf(header) {
      const id = attached(header, "dbg");
      if (!isOwn(id) || get(id, "flags").includes("Artificial")) return undefined;
      return {
        name: nameOf(id).replace(/^(?!operator\b)([^<]+)<.*|^(operator\(\))<.*/, "$1$2"),
        defined: placeOf(id).line,
      };
    },
    /** @param {string} variable @returns {Parameter | undefined} */
    parameterOf(variable) {
      if (!get(variable, "arg") || !nameOf(variable)) return undefined;
      const type = resolve(get(variable, "type"));
      const isReference = get(type, "tag").endsWith("reference_type");
      const fields = fieldsOf(isReference ? get(type, "baseType") : type, nameOf(variable), 0);
      return fields.length > 0 && fields.length <= MAX_FIELDS ? { isReference, fields } : undefined;
    },
  };
}

/** @typedef {ReturnType<typeof readDebugInfo>} DebugInfo */
