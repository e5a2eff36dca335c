import { css } from "../../styles/css.js";

export const styles = css`
  .inspector {
    position: absolute;
    bottom: 10px;
    left: 50%;
    transform: translateX(-50%);
    width: max-content;
    max-width: calc(100% - 12px);
    padding: 6px 10px;
    border: 1px solid var(--muted);
    border-radius: 10px;
    background: var(--surface);
    box-shadow: 0 4px 14px #0003;
    font-size: 14px;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
  .inspector[data-top] {
    top: 30px;
    bottom: auto;
  }
  /* With its buttons it is tall enough to hide any cell, so it hangs below the board. */
  .inspector[data-pinned] {
    top: calc(100% - 2px);
    bottom: auto;
    z-index: 2;
    pointer-events: auto;
  }
  .inspector[data-pinned] .row {
    margin: 6px 0 2px;
  }
  .inspector .square {
    margin-left: auto;
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 14px;
    justify-content: space-between;
    font-size: 12px;
  }
  .legend li {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  .shape {
    flex: none;
    width: 24px;
    fill: currentColor;
    stroke: var(--muted);
  }

  .welcome {
    display: flex;
    align-items: start;
    gap: 14px;
    order: -1;
  }
  .welcome .shape {
    width: 52px;
    stroke-width: 0.4;
  }
  .welcome button {
    margin-top: 8px;
  }

  .variables {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
    min-height: 19px;
    margin-bottom: 6px;
  }
  .code pre {
    position: relative;
    max-height: 270px;
    overflow: auto;
    border-radius: 8px;
    background: var(--background);
  }
  .code .lines {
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
  [data-note]::after {
    content: attr(data-note);
    margin-left: 1em;
    font: italic 1em/1 var(--font);
  }
  /* They stay in sight while the listing scrolls to the line that made the call. */
  [aria-current]:is([data-role="number"], [data-role="end"]) {
    position: sticky;
    top: 0;
    bottom: 0;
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
  .code pre [aria-current] {
    border-color: var(--text);
    font-weight: 700;
  }
  .code .row,
  .code .copy-box > p,
  .from-zero {
    margin-bottom: 6px;
  }

  .judge .output,
  .judge .order {
    margin-top: 8px;
  }
  .side > .leads[open] {
    order: -1;
  }
  /* In one column the board gives up some room, so that the lit line shows with it. */
  [data-layout="code"]:not([data-width~="wide"]) .board {
    max-height: var(--tromino-board-size, clamp(180px, var(--screen) - 480px, 520px));
  }
  [data-layout="code"]:not([data-width~="wide"]) .side > .leads {
    order: -2;
  }
  [data-layout="code"]:not([data-width~="wide"]) pre {
    max-height: 130px;
  }
  .side > .return {
    flex: none;
    align-self: start;
    order: -3;
  }

  :where([data-width~="wide"])[data-controls="full"] .side > .leads[open] {
    order: 0;
  }
`;
