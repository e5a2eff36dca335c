// Every size follows the layout's font size, so one number fits the lesson to a phone, a laptop or a projector.
import { css } from "../../styles/css.js";

export const styles = css`
  .root[data-mode="learn"] .layout {
    --board: clamp(200px, var(--screen) - 430px, 0.45 * var(--screen));
    --control: max(42px, 1.9em);
    flex: 1 0 auto;
    font-size: 16px;
    line-height: 1.4;
  }
  .root[data-mode="learn"][data-width~="wide"][data-controls="full"] .layout {
    font-size: clamp(16px, min(1.7vw, 2.8vh), 26px);
  }
  #root[data-mode="learn"][data-present] .layout {
    font-size: max(14px, min(2.2vw, 3.15vh));
  }
  .lesson,
  [data-mode="learn"] .main {
    position: relative;
  }
  .lesson h2 {
    margin-top: 0.1em;
    font-size: 1.55em;
    line-height: 1.15;
  }
  .lesson :is(h2 ~ p, .inset > *) {
    display: block;
    margin-top: 0.6em;
  }
  .topic,
  .print {
    color: var(--muted);
  }
  .topic,
  .lesson pre,
  [data-mode="learn"] .layout :is(sup, button) {
    font-size: 0.84em;
  }
  .lesson pre > * {
    display: block;
    padding: 0 0.3em;
    color: inherit;
    line-height: 1.3;
    white-space: pre-wrap;
  }
  .lesson mark {
    background: var(--lit);
    box-shadow: inset 0.15em 0 var(--tile-2);
  }
  .inset svg * {
    fill: currentColor;
  }
  .inset g path {
    stroke: currentColor;
    stroke-width: 0.4;
  }
  b.chip {
    padding: 0 0.3em;
    border-radius: 0.3em;
    background: var(--fill);
    color: var(--on);
    white-space: nowrap;
  }
  .print {
    position: absolute;
    top: calc(0.7em - 12px);
    right: 0;
  }
  .exercise {
    position: static;
    padding: 0.6em 0.8em;
    border-left: 0.25em solid var(--tile-2);
  }
  .exercise [role] p {
    margin-bottom: 0.4em;
  }
  .actions {
    flex: auto;
  }
  :is(.exercise, .pager) button {
    padding: 0 0.7em;
  }
  .pager,
  .dots {
    display: flex;
    justify-content: space-between;
    white-space: nowrap;
  }
  .dots button {
    --dot: 0.3em;
    width: max(24px, 1.4em);
    min-width: 0;
    padding: 0;
    border: 0;
    background: radial-gradient(
      circle,
      currentColor var(--dot),
      transparent calc(var(--dot) + 0.04em)
    );
    color: var(--button-line);
  }
  .dots [data-seen] {
    color: var(--muted);
  }
  .dots [aria-current] {
    --dot: 0.42em;
    color: var(--tile-3);
  }

  /* Two columns. */
  .root[data-mode="learn"][data-width~="wide"] .layout {
    display: grid;
    flex: auto;
    grid-template: min-content min-content minmax(0, 1fr) auto / minmax(0, 1fr) minmax(0, 1fr);
    gap: 0 1.6em;
    padding-right: 0.6em;
  }
  [data-mode="learn"][data-width~="wide"] :is(.side, .main, .below) {
    display: contents;
  }
  [data-mode="learn"][data-width~="wide"] .board {
    grid-area: 1 / 1 / 4;
    max-height: min(100%, var(--tromino-board-size, var(--screen) - 100px));
  }
  /* Level with the board, which leaves room for axes. */
  [data-width~="wide"] .lesson {
    grid-area: 1 / 2;
    margin-top: 20px;
  }
  [data-width~="wide"] .exercise {
    grid-area: 2 / 2;
    margin-top: 0.8em;
  }
  [data-width~="wide"] .pager {
    grid-area: 4 / 1 / 5 / 3;
    padding: 8px 0 0 24px;
  }
  /* Such as a course site's frame. */
  @media (max-height: 560px) {
    .root[data-mode="learn"][data-width~="wide"][data-controls="full"] .layout {
      font-size: 14px;
    }
    [data-width~="wide"] .lesson {
      margin-top: 4px;
    }
    [data-width~="wide"] .inset svg {
      max-height: 5em;
    }
  }

  /* One column: the board, its task and Next stay in sight, and a long text scrolls behind them. */
  @media screen and (min-height: 530px) {
    [data-mode="learn"] .main {
      position: sticky;
      bottom: 6px;
      background: var(--background);
      box-shadow:
        0 -8px 6px var(--background),
        0 10px var(--background);
    }
  }

  /* A phone, where the task's buttons take the dots' place between Back and Next. */
  .root[data-mode="learn"][data-width="narrow"] .layout {
    font-size: 15px;
    line-height: 1.3;
  }
  /* These screens' figures change with the task, so the board leaves them room. */
  .root[data-width="narrow"]:is([data-layout="program"], [data-layout="cost"]) .layout {
    --board: clamp(160px, var(--screen) - 482px, 0.45 * var(--screen));
  }
  [data-mode="learn"][data-width="narrow"] canvas {
    inset: -20px -10px;
    height: calc(100% + 22px);
  }
  [data-width="narrow"] .lesson h2 {
    font-size: 1.25em;
  }
  [data-width="narrow"] .lesson :is(h2 ~ p, .inset > *) {
    margin-top: 0.35em;
  }
  [data-width="narrow"] .exercise {
    padding: 0.45em 0.6em 0.05em;
  }
  [data-width="narrow"] .exercise > .row > button,
  [data-width="narrow"]:not([data-controls="full"]) .actions {
    margin-bottom: 0.4em;
  }
  [data-width="narrow"][data-controls="full"] .actions {
    position: absolute;
    inset: auto 5.6em 0;
    flex-wrap: nowrap;
    justify-content: center;
    white-space: nowrap;
  }
  [data-width="narrow"] .actions .placing {
    flex-wrap: nowrap;
  }
  /* The first screen has the most buttons, and no use for Back. */
  [data-width="narrow"][data-layout="puzzle"] .actions {
    left: 0;
    justify-content: start;
  }
  [data-width="narrow"][data-layout="puzzle"] .pager > :first-child {
    visibility: hidden;
  }
  [data-width="narrow"] .dots {
    display: none;
  }

  /* Sizes are in points, and fit A4 and Letter either way up. */
  .handout {
    height: auto;
    padding: 0;
    background: none;
    font-size: 13pt;
    line-height: 1.4;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  @media screen {
    .handout {
      display: none;
    }
  }
  .sheet {
    display: grid;
    gap: 1em 1.5em;
    padding: 6mm;
    break-inside: avoid;
  }
  .sheet + .sheet {
    break-before: page;
  }
  .sheet > svg {
    width: 115mm;
    max-width: 100%;
    height: auto;
    margin: 0 auto;
  }
  .sheet .exercise {
    margin-top: 1em;
  }
  .sheet .exercise > :first-child {
    margin-bottom: 0.3em;
    color: var(--muted);
  }
  @media print and (orientation: landscape) {
    .sheet {
      grid-template-columns: 1fr 1fr;
      align-items: center;
      min-height: 165mm;
      padding: 0 6mm 0 0;
      font-size: 15pt;
    }
    .sheet > svg {
      order: -1;
      width: 100%;
    }
  }
`;
