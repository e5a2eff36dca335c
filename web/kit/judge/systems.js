// Each system's way of calling a checker, and its folders.
import { validatorSource } from "./checker.js";
import { toFps } from "./fps.js";
import { toLatex, toMarkdown } from "./statement.js";

/** @import { Test } from "./data.js" */
/** @import { Problem } from "./index.js" */
/** @typedef {{ checker: string, solution: string, html: string }} Parts */
/**
 * @typedef {object} System
 * @property {Record<string, string | number>} protocol The checker's constants. An argument of 0 is not given.
 * @property {(problem: Problem, parts: Parts) => Record<string, string>} files By path.
 * @property {Record<string, string>} zips What each judge imports: a zip's name, and the folder whose contents it holds.
 */

/**
 * @param {string} folder
 * @param {Test[]} tests
 * @param {string} ending
 */
function dataFiles(folder, tests, ending) {
  /** @type {Record<string, string>} */
  const files = {};
  tests.forEach(({ input, answer }, i) => {
    const name = `${folder}/${String(i + 1).padStart(2, "0")}`;
    Object.assign(files, { [`${name}.in`]: input, [`${name}.${ending}`]: answer });
  });
  return files;
}

const USUAL = { FEEDBACK_ARGUMENT: 0, EXIT_ACCEPTED: 0, EXIT_WRONG: 1, EXIT_FAILED: 3 };

/** @satisfies {Record<string, System>} */
export const SYSTEMS = {
  hustoj: {
    // HUSTOJ has no code for a failure of its own: it takes all but 0 as a wrong answer.
    protocol: { USAGE: "spj INPUT ANSWER OUTPUT", OUTPUT_ARGUMENT: 3, ...USUAL },
    files: (problem, { checker }) => ({
      "fps/tromino.xml": toFps(problem, checker),
      "data/sample.in": problem.samples[0].input,
      "data/sample.out": problem.samples[0].answer,
      ...dataFiles("data", problem.tests, "out"),
      "data/spj.c": checker,
    }),
    zips: { "hustoj.zip": "fps/" },
  },
  testlib: {
    protocol: { USAGE: "checker INPUT OUTPUT ANSWER", OUTPUT_ARGUMENT: 2, ...USUAL },
    files: (problem, { checker }) => ({
      "hydro/tromino/problem.yaml": `title: ${problem.say.title}\n`,
      [`hydro/tromino/problem_${problem.lang}.md`]: toMarkdown(problem, "file://figure.svg"),
      "hydro/tromino/additional_file/figure.svg": problem.svg,
      "hydro/tromino/testdata/config.yaml":
        "type: default\ntime: 1s\nmemory: 256m\nchecker_type: testlib\nchecker: checker.cc\n",
      "hydro/tromino/testdata/checker.cc": checker,
      ...dataFiles("hydro/tromino/testdata", problem.tests, "out"),
      "luogu/checker.cpp": checker,
      ...dataFiles("luogu", problem.tests, "out"),
    }),
    // Hydro looks for problems one folder deep, and Luogu takes no folder.
    zips: { "hydro.zip": "hydro/", "luogu.zip": "luogu/" },
  },
  kattis: {
    protocol: {
      USAGE: "checker INPUT ANSWER FEEDBACK_FOLDER < OUTPUT",
      OUTPUT_ARGUMENT: 0,
      FEEDBACK_ARGUMENT: 3,
      EXIT_ACCEPTED: 42,
      EXIT_WRONG: 43,
      EXIT_FAILED: 1,
    },
    files: (problem, { checker, solution, html }) => ({
      "tromino/problem.yaml": `name: ${problem.say.title}\nvalidation: custom\n`,
      "tromino/problem_statement/problem.en.tex": toLatex(problem),
      // DOMjudge takes its statement and its time limit from these two.
      "tromino/problem.html": html,
      "tromino/domjudge-problem.ini": "timelimit = 2\n",
      ...dataFiles("tromino/data/sample", problem.samples, "ans"),
      ...dataFiles("tromino/data/secret", problem.tests, "ans"),
      "tromino/input_validators/validator/validator.c": validatorSource(problem),
      "tromino/output_validators/checker/checker.c": checker,
      "tromino/submissions/accepted/solution.c": solution,
    }),
    // DOMjudge takes the problem's id from the zip's name.
    zips: { "tromino.zip": "tromino/" },
  },
};
