import { createStyler } from "../../../../styles/css.js";
import { taskStyles } from "../../../../task/styles.js";
import { editorStyles } from "./editor.js";
import { guideStyles } from "./guide.js";
import { layoutStyles } from "./layout.js";
import { resultStyles } from "./results.js";

export const addStyles = createStyler(() => [
  layoutStyles,
  editorStyles,
  resultStyles,
  guideStyles,
  taskStyles,
]);
