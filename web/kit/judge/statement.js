// The statement as Markdown, HTML and LaTeX. Its words have no markup but `code`.
import { toPair } from "../../text/coordinates.js";
import { en } from "../../text/statement/en.js";
import { describeCases, describeCoordinates, describeOutput } from "../../text/statement/index.js";

/** @import { Problem } from "./index.js" */

/** The paragraphs on the input and the output. @param {Pick<Problem, "format" | "maxK" | "say">} problem */
const paragraphs = ({ format, maxK, say }) => ({
  input: [describeCases(format, say), say.size(maxK), describeCoordinates(format, say)],
  output: [...describeOutput(format, say), say.accepted],
});

/** @param {Problem} problem @param {string} figureUrl */
export function toMarkdown(problem, figureUrl) {
  const { say, samples } = problem;
  const { input, output } = paragraphs(problem);
  return `${[
    say.story,
    `![${say.caption}](${figureUrl})`,
    say.caption,
    `## ${say.input}`,
    ...input,
    `## ${say.output}`,
    ...output,
    ...samples.flatMap((sample, i) => [
      `## ${say.sample} ${i + 1}`,
      `\`\`\`input${i + 1}\n${sample.input}\`\`\``,
      `\`\`\`output${i + 1}\n${sample.answer}\`\`\``,
    ]),
  ].join("\n\n")}\n`;
}

/** @param {string} text */
const html = (text) =>
  `<p>${text.replace(/`(.*?)`/g, "<code>$1</code>").replace("^k", "<sup>k</sup>")}</p>`;

/** The statement's three parts, as HTML. @param {Problem} problem */
export function htmlParts(problem) {
  const { say, svg } = problem;
  const { input, output } = paragraphs(problem);
  const image = `<img width="340" alt="${say.caption}" src="data:image/svg+xml,${encodeURIComponent(svg)}">`;
  return {
    description: [html(say.story), image, html(say.caption)].join("\n"),
    input: input.map(html).join("\n"),
    output: output.map(html).join("\n"),
  };
}

/** @param {Problem} problem */
export function toHtml(problem) {
  const { say, samples, lang } = problem;
  const { description, input, output } = htmlParts(problem);
  return [
    `<!doctype html>\n<html lang="${lang}">\n<meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${say.title}</title>`,
    "<style>body { max-width: 44em; margin: 2em auto; padding: 0 1em; font: 1em/1.6 system-ui, sans-serif } pre { padding: 0.5em; border: 1px solid #bbb; overflow: auto }</style>",
    `<h1>${say.title}</h1>\n${description}`,
    `<h2>${say.input}</h2>\n${input}`,
    `<h2>${say.output}</h2>\n${output}`,
    ...samples.map(
      (sample, i) =>
        `<h2>${say.sample} ${i + 1}</h2>\n<pre>${sample.input}</pre>\n<pre>${sample.answer}</pre>`,
    ),
    "</html>\n",
  ].join("\n");
}

/** In LaTeX's own `picture`, because a Kattis statement has no preamble to load TikZ in. @param {Problem} problem */
function picture({ format, samples }) {
  const [board] = samples[0].boards;
  const { size } = board;
  const cells = board.cells();
  const parts = [`\\put(0,0){\\framebox(${size},${size}){}}`];
  cells.forEach((tile, at) => {
    const [x, y] = [at % size, size - 1 - Math.floor(at / size)];
    if (!tile) parts.push(`\\put(${x},${y}){\\rule{\\unitlength}{\\unitlength}}`);
    if (x > 0 && cells[at - 1] !== tile) parts.push(`\\put(${x},${y}){\\line(0,1){1}}`);
    if (y > 0 && cells[at + size] !== tile) parts.push(`\\put(${x},${y}){\\line(1,0){1}}`);
  });
  const xy = format.origin === "bottom-left";
  for (let i = 0; i < size; i++) {
    const [a, b] = toPair({ row: i, col: i }, size, format);
    parts.push(
      `\\put(${i},${xy ? -1 : size}){\\makebox(1,1){${xy ? a : b}}}`,
      `\\put(-1,${size - 1 - i}){\\makebox(1,1){${xy ? b : a}}}`,
    );
  }
  const begin = `\\begin{picture}(${size + 2},${size + 2})(-1,-1)`;
  return `\\setlength{\\unitlength}{8mm}\\thicklines\n${begin}\n${parts.join("\n")}\n\\end{picture}`;
}

/** @param {string} text */
const latex = (text) =>
  text
    .replace(/`(.*?)`/g, "\\texttt{$1}")
    .replace(/×/g, "$\\times$")
    .replace(/≤/g, "$\\le$")
    .replace(/2\^k/g, () => "$2^k$");

/**
 * Always in English: Kattis's LaTeX class has no Chinese font, and a statement cannot load one.
 * Kattis adds the samples itself.
 * @param {Problem} problem
 */
export function toLatex(problem) {
  const { input, output } = paragraphs({ ...problem, say: en });
  return `${[
    `\\problemname{${en.title}}`,
    latex(en.story),
    `\\begin{center}\n${picture(problem)}\n\n${latex(en.caption)}\n\\end{center}`,
    `\\section*{${en.input}}`,
    ...input.map(latex),
    `\\section*{${en.output}}`,
    ...output.map(latex),
  ].join("\n\n")}\n`;
}
