import { NOTES } from "../../text/check/words/index.js";
import { counted } from "../../text/check/words/phrases.js";
import { inputNotes, notes, SWAPPED, UPSIDE_DOWN } from "../../trial/words/en.js";

/** @import { Details, Phrases } from "../../text/check/words/phrases.js" */
/** @import { CheckId } from "../../trial/checklist.js" */

/** @param {Details} note */
const lacksModule = ({ module }) =>
  `It imports ${module}, which is not on the marking machine. If that is your own file, hand it in too.`;
const notHere = () =>
  "It could not be built or started on the marking machine. That does not show a mistake in it.";

/** In place of the notes that speak to whoever runs the command. @type {Phrases} */
const forStudent = {
  "no-toolchain": notHere,
  "toolchain-failed": notHere,
  "missing-module": lacksModule,
  "module-not-in-page": lacksModule,
  "other-language": ({ language, file }) =>
    `${file} is ${language}, and only C, C++, Python, Java and JavaScript can be tried here.`,
  ...inputNotes("tell your teacher what input it expects."),
  convention: (note) =>
    notes.convention({ ...note, swapped: false }) +
    (note.swapped ? ` ${note.origin === "top-left" ? SWAPPED : UPSIDE_DOWN}.` : ""),
  "right-but-rejected": ({ rejection }, at) =>
    `${NOTES.en[rejection.code](rejection, at)} A judge that wants that exact format would reject it.`,
};

export const en = {
  forStudent,
  foundIn: (/** @type {string} */ name) => `The code was found in "${name}".`,
  faults: /** @satisfies {Record<string, (note: Details) => string>} */ ({
    "no-source": ({ files = [] }) =>
      `It has no C, C++, Python, Java or JavaScript source${files.length > 0 ? `, only ${files.join(", ")}` : ""}. Hand in the source files.`,
    "only-pictures": ({ files }) =>
      `It has only pictures or PDFs, whose code cannot be run: ${files.join(", ")}. Hand in the source files.`,
    "unclear-code": ({ name }) =>
      `"${name}" has code, but no one whole program could be told from the rest of it. Hand in the source files.`,
    "bad-document": ({ name }) =>
      `"${name}" is damaged, too long or needs a password, so it was not read. Hand in the source files.`,
    "not-zip": ({ name }) =>
      `"${name}" is an archive, but not a zip, rar or 7z, so it was not opened. Pack it as a zip.`,
    encrypted: ({ name }) => `"${name}" needs a password. Pack it without one.`,
    corrupt: ({ name }) => `"${name}" is damaged, or is not a zip, rar or 7z. Pack it again.`,
    "zip-method": ({ name }) =>
      `"${name}" has a rare kind of compression. Pack it as an ordinary (Deflate) zip.`,
    link: ({ name }) =>
      `"${name}" is a link or a special file, so it was not read. Hand in the file itself.`,
    outside: ({ name }) => `"${name}" has ".." in its path in the archive, so it was not unpacked.`,
    "too-large": ({ max }) => `It unpacks to more than ${max} MiB. Hand in only the source.`,
    "too-many-files": ({ max }) =>
      `It has more than ${max} files and folders. Hand in only the source.`,
    "too-deep": ({ max }) => `Its archives are nested more than ${max} deep. Pack it as one zip.`,
    waiting: () => "It has not been tried yet.",
    "needs-command": () => "The page cannot run Java or JavaScript.",
    failed: ({ reason }) =>
      `It could not be read or tried (${reason}). That may not be the work's fault.`,
  }),
  flags: {
    unjudged: "needs marking by hand",
    otherMethod: "not divide and conquer",
    noRecursion: "no recursion to check",
    untriedChecks: "some checks not tried",
    swapped: "reads the column first",
    upsideDown: "counts rows from the bottom",
    defiesPrompt: "does not count as its prompt says",
    fixedSize: "only one size tried",
    skipped: "some files not read",
    sharesId: "id occurs more than once",
    sharesName: "name occurs more than once",
    severalPrograms: "more than one program",
    searchStopped: "the search for a repair was cut short",
    retry: "could not be tried here: run again",
    gone: "no longer among the submissions",
    otherOptions: "graded with other options",
    byTeacher: "marked by you",
    newWork: "new work since your mark or comment",
    olderRule: "marked by counting holes",
    late: "late",
  },
  programs: (/** @type {string[]} */ [tried, ...others]) =>
    `The result is for ${tried}. Also handed in, and not tried: ${others.join(", ")}.`,
  badMarks: /** @satisfies {Record<string, (details: { name: string }) => string>} */ ({
    "not-marks": ({ name }) => `${name} is not a file of Tromino's saved marks`,
    "marks-damaged": ({ name }) => `${name} is damaged, so its marks cannot be read`,
    "marks-too-new": ({ name }) => `${name} was saved by a newer Tromino`,
  }),
  alike: (/** @type {string[]} */ names) =>
    `The same code, with the same slip, is in the work of ${names.slice(0, 5).join(", ")}${names[5] ? ", …" : ""}. It may come from a book or a class.`,
  commentColumn: "comment",
  teachersComment: "From your teacher",
  columns: [
    "id",
    "name",
    "mark",
    "verdict",
    "flags",
    "runs",
    "failed",
    "smallest failing input",
    "finding",
    "submission",
    "feedback",
  ],
  /** @type {(id: CheckId) => string} */
  checkColumn: (id) => id,
  unrepaired: (/** @type {string} */ check) =>
    `No small repair was found. First failed check: ${check}.`,
  noRecursion: "No small repair was found, and no recursion to check.",
  noBug: (/** @type {string} */ outcome) =>
    `No single bug was identified. First failure: ${outcome}.`,
  rule: (/** @type {number} */ least) =>
    `The mark is the weighted share of the checks that could be tried. Only a pass gets 100, and a program that one change repairs gets at least ${least}.`,
  raised: (/** @type {number} */ mark) =>
    `One change repairs the fault that was found, so the mark is raised to ${mark}.`,
  /** Beside a high mark, "fail" would seem to be said of the assignment. */
  notAllRight: "not right yet",
  noMark: "your teacher will give the mark",
  where: "Where to look",
  showChange: "Show the change",
  checklist: "Checklist",
  total: "Total",
  code: "Your code",
  codeCut: "Some lines of this long file are left out.",
  ownBoard: "Your board",
  expectedBoard: "Expected",
  result: "Result",
  compiler: "What the compiler said",
  oneRun: "One run",
  output: "What it printed",
  pictureKey: "A cell at fault has a folded corner or a frame.",
  moreProblems: "There are more problems than these.",
  holes: "Holes tried",
  holesOfFunction: "Holes tried on the recursive function alone",
  notRun: "not tried",
  blank: "blank: not tried",
  mapKey: (/** @type {string[]} */ marks) =>
    `Each square is a place for the hole: ${marks.join(", ")}.`,
  overview: "Tromino tiling: the class",
  /** @param {Record<string, number>} counts */
  totals: ({ all, pass, fail, unjudged, flagged }) =>
    `${counted(all, "submission")}: ${pass} pass, ${fail} fail, ${unjudged} unjudged. ${flagged} flagged for a look.`,
  /** @type {(done: number, total: number) => string} */
  progress: (done, total) => `${done} of ${total} submissions`,
  reused: (/** @type {number} */ count) => `${counted(count, "stored result")} reused.`,
  kept: (/** @type {number} */ count) => `${counted(count, "submission")} kept from earlier runs.`,
  untried: (/** @type {number} */ count) =>
    `${counted(count, "submission")} could not be tried here. Check the compilers, disk space and memory, and run it again.`,
  interrupted: "Stopped. Run the same command to carry on.",
};
