// The call stack, the tree and the code.
import { css } from "../../../styles/css.js";

export const watchCards = css`
  .frames {
    position: relative;
    height: calc(var(--rows, 1) * 30px);
    overflow: auto;
  }
  .frames[data-whole] {
    height: auto;
    min-height: calc(var(--rows, 1) * 30px);
  }
  .root:not([data-width~="widest"]) .frames {
    height: auto;
    min-height: 30px;
    max-height: 220px;
  }
  .frames button {
    position: relative;
    flex-wrap: wrap;
    min-height: 30px;
    padding-left: 26px;
  }
  .swatch {
    position: absolute;
    inset: 8px 7px;
    width: 12px;
    height: 12px;
    border-radius: 3px;
    background: var(--fill);
  }

  .levels {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    align-items: center;
    column-gap: 8px;
  }
  .tally {
    font-size: 12px;
  }
  .edges {
    grid-column: 2;
    width: 100%;
    height: 16px;
    overflow: visible;
    stroke: var(--field-line);
  }
  .edges .lit {
    stroke: var(--text);
    stroke-width: 2.5;
  }
  .fold {
    grid-column: 2;
    margin: 3px 0;
    text-align: center;
  }
  .sum {
    grid-column: 1 / -1;
    margin-top: 8px;
  }
  .nodes {
    display: flex;
  }
  .node {
    flex: 1 1 0;
    min-width: 0;
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    outline: 0;
  }
  .node span {
    padding: 0 3px;
    font-size: 11px;
  }
  .node.waiting span {
    border-style: dashed;
  }
  .node:not(.waiting) span {
    background: var(--fill);
    color: var(--on);
  }
  .node.lit span {
    border: 2px solid var(--text);
    padding: 0 2px;
    font-weight: 700;
  }
  .node:is(:focus-visible, :hover) span {
    outline: 2px solid var(--text);
    outline-offset: 1px;
  }
  .node .icon {
    width: 1em;
    height: 1em;
  }

  .variables {
    gap: 0 14px;
    min-height: 19px;
    margin-top: 6px;
  }
  .code :is(.row, .copy-box > p, .from-zero) {
    margin-bottom: 6px;
  }
  .code pre {
    position: relative;
    max-height: 270px;
    overflow: auto;
    border-radius: 8px;
    background: var(--background);
  }
  .lines {
    display: block;
    width: max-content;
    min-width: 100%;
    padding: 6px 0;
  }
  [data-role] {
    display: block;
    padding: 0 8px;
    border-left: 3px solid transparent;
  }
  [data-role="comment"] {
    color: var(--muted);
  }
  [data-branch] {
    border-color: var(--muted);
    background: var(--pressed);
  }
  [data-role][aria-current] {
    border-color: var(--text);
    background: var(--lit);
    font-weight: 700;
  }
  [data-note]::after {
    content: attr(data-note);
    margin-left: 1em;
    font: italic 1em/1 var(--font);
  }
  /* They stay in sight while the listing scrolls to the line that made the call. The outline
     keeps them from being read as the neighbours of the lines that pass under them. */
  [aria-current]:is([data-role="number"], [data-role="end"]) {
    position: sticky;
    inset-block: 0;
    outline: 2px dashed var(--muted);
  }
  /* The whole program shows only when it must be copied by hand. */
  .code textarea:not(:focus) {
    position: absolute;
    width: 1px;
    height: 1px;
    min-height: 0;
    padding: 0;
    opacity: 0;
  }
`;
