// The transport, the call stack and the tree.
import { css } from "../styles/css.js";

export const playback = css`
  .scrubber {
    --control: 28px;
    gap: 2px 12px;
    justify-content: end;
  }
  .scrubber > input {
    flex: 1 1 140px;
    min-width: 0;
    height: 28px;
  }
  .counter {
    justify-content: end;
    row-gap: 0;
    color: var(--muted);
    font-size: 14px;
    font-variant-numeric: tabular-nums;
  }
  .counter input {
    padding: 0 4px;
    font-weight: 650;
    text-align: center;
  }
  .buttons {
    margin-top: 6px;
    white-space: nowrap;
  }
  .stepping {
    flex-wrap: nowrap;
  }
  .play {
    min-width: 80px;
  }
  [data-width="narrow"] .stepping > :not(.square) {
    flex: auto;
    min-width: 0;
    padding: 0 2px;
    gap: 2px;
  }

  /* In half of a wide layout the buttons fill their row, so the speed goes beside the counter. */
  :where([data-width~="wide"][data-controls="full"]) .scrubber {
    padding-right: 6.5em;
  }
  :where([data-width~="wide"][data-controls="full"]) .speed {
    position: absolute;
    top: 0;
    right: 0;
    width: 6em;
    min-height: 28px;
  }
  .transport {
    position: relative;
  }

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
`;
