// Reads a class: it is sent the teacher's files, and answers with each student's work.
import { findClassInFiles } from "../../classroom/intake/class.js";
import { Fault } from "../../classroom/intake/tree.js";
import { readWork } from "../../classroom/intake/work.js";

addEventListener("message", async ({ data: { files, naming } }) => {
  try {
    const { name, submissions } = await findClassInFiles(files, naming);
    const handed = [];
    for (const { items, ...student } of submissions) {
      const { exactDigest, ...work } = await readWork(items, { lang: naming.lang });
      handed.push({ ...student, exactDigest, result: { ...work, sources: undefined } });
      postMessage({ share: handed.length / submissions.length });
    }
    postMessage({ found: { name, handed } });
  } catch (error) {
    const note = error instanceof Fault ? error.note : { code: "failed", reason: `${error}` };
    postMessage({ note });
  }
});
