// What a run that gave no board says about the input that it was given.

/** @import { Execution } from "./runner.js" */

const PARSING_ERROR =
  /NumberFormatException|InputMismatchException|NoSuchElementException|EOFError|ValueError|invalid_argument/;
const MISTAKE = /^(Name|UnboundLocal|Type|Attribute)Error\b/m;
const OLDER_PYTHON = /name '(raw_input|xrange|long|reload)'|module '\w+' has no attribute/;
const PROMPT = /input|enter|invalid|again|choice|choose|select|please|输入|选择|重新|[?？]/i;
const ROWS_OF_NUMBERS = /(?:\d[^\d\n]+\d[^\n]*\n){3}/;
const LOOKED_AT = 2048;

/** Whether the program could not make sense of its input, or kept asking for more. @param {Execution} execution */
export const refusesInput = ({ outcome, output, error = "" }) =>
  outcome === "too-much-output"
    ? PROMPT.test(output.slice(-LOOKED_AT))
    : outcome === "crash" && PARSING_ERROR.test(error);

/** Whether it failed on an input that it seemed to accept. @param {Execution} execution */
export const breaksDown = (execution) => execution.outcome !== "exited" && !refusesInput(execution);

/** Whether it crashed for want of a browser or a screen. @param {Execution} execution */
export const needsWindow = ({ outcome, error = "" }) =>
  outcome === "crash" && /(document|window|prompt|alert) is not defined|Headless|Tcl/.test(error);

/** Whether it stopped at an index outside an array, which no missing file or window explains. @param {Execution} execution */
export const runsOutside = ({ fault, outcome, error = "" }) =>
  Boolean(fault) || (outcome === "crash" && /IndexOutOfBounds|IndexError/.test(error));

/** Whether it stopped at a misspelt name or a value of the wrong type, which an input seldom causes. @param {Execution} execution */
export const hasOwnMistake = ({ outcome, error = "" }) =>
  outcome === "crash" && MISTAKE.test(error) && !OLDER_PYTHON.test(error);

/** Whether it seems to have printed an answer before it went wrong. @param {Execution} execution */
export const answeredFirst = ({ output }) => ROWS_OF_NUMBERS.test(output.slice(0, LOOKED_AT));
