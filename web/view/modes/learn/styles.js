// Every size follows --type, so one number fits the lesson to a phone, a laptop or a projector.
import { css } from "../../styles/css.js";

export const styles = css`
  .root[data-mode="learn"] {
    --type: 16px;
  }
  .root[data-mode="learn"][data-width~="wide"][data-controls="full"] {
    --type: clamp(16px, min(1.7vw, 2.8vh), 26px);
  }
  #root[data-mode="learn"][data-present] {
    --type: max(14px, min(2.2vw, 3.15vh));
  }
  .root[data-mode="learn"] .layout {
    flex: 1 0 auto;
    font-size: var(--type);
    line-height: 1.4;
  }
  .root[data-mode="learn"] .layout .side {
    display: contents;
  }
  .root[data-mode="learn"] .layout .board {
    max-height: var(--tromino-board-size, max(240px, 0.42 * var(--screen)));
  }
  .root[data-mode="learn"][data-width~="wide"] .layout {
    display: grid;
    flex: 1 1 auto;
    grid-template: min-content min-content minmax(0, 1fr) auto / minmax(0, 1fr) minmax(0, 1fr);
    gap: 0 1.6em;
    padding-right: 0.6em;
  }
  .root[data-mode="learn"][data-width~="wide"] .main {
    grid-area: 1 / 1 / 4;
  }
  .root[data-mode="learn"][data-width~="wide"] .layout .board {
    max-height: var(--tromino-board-size, calc(var(--screen) - 60px));
  }
  .lesson {
    grid-area: 1 / 2;
    order: -1;
  }
  /* Level with the board, which leaves room for axes. */
  [data-width~="wide"] .lesson {
    padding-top: 20px;
  }
  [data-mode="learn"][data-width="narrow"] canvas {
    margin: -8px -10px;
  }
  .lesson h2 {
    margin: 0.1em 0 0;
    font-size: 1.55em;
    line-height: 1.15;
  }
  .lesson h2 ~ p,
  .inset > * {
    display: block;
    margin-top: 0.6em;
  }
  .topic {
    color: var(--muted);
  }
  .topic,
  .lesson pre,
  .root[data-mode="learn"] .layout :is(sup, button) {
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
  .root .card.task {
    grid-area: 2 / 2;
    padding: 0.6em 0.8em;
    border-left: 0.25em solid var(--tile-2);
  }
  [data-width~="wide"] .task {
    margin-top: 0.8em;
  }
  .root .card.task[data-done] {
    border-left-color: var(--success);
  }
  .task [role] p {
    margin-bottom: 0.4em;
  }
  .root[data-mode="learn"] :is(.task, .pager) > * > button,
  .root[data-mode="learn"] :is(.pager, .placing) > button {
    min-height: max(42px, 1.9em);
    padding: 0 0.7em;
  }
  .root[data-mode="learn"] .icon {
    width: 1em;
    height: 1em;
  }
  .pager {
    display: flex;
    grid-area: 4 / 1 / 5 / 3;
    justify-content: space-between;
    margin-top: auto;
    white-space: nowrap;
  }
  /* Next stays in sight where the text is longer than the screen. */
  .root:not([data-present], [data-width~="wide"]) .pager {
    position: sticky;
    bottom: 8px;
    z-index: 1;
    background: var(--background);
    box-shadow:
      0 -6px var(--background),
      0 12px var(--background);
  }
  [data-width~="wide"] .pager {
    padding: 8px 0 0 24px;
  }
  /* Such as a course site's frame. */
  @media (max-height: 560px) {
    .root[data-mode="learn"][data-width~="wide"][data-controls="full"] {
      --type: 14px;
    }
    [data-width~="wide"] .lesson {
      padding-top: 0;
    }
    [data-width~="wide"] .inset svg {
      max-height: 5em;
    }
  }
  .dots {
    display: flex;
  }
  .root[data-mode="learn"] .pager .dots button {
    width: max(24px, 1.4em);
    min-width: 0;
    padding: 0;
    border: 0;
    background: radial-gradient(circle, currentColor 0.3em, transparent 0.34em);
    color: var(--button-line);
  }
  .root[data-mode="learn"] .pager .dots [data-seen] {
    color: var(--muted);
  }
  .root[data-mode="learn"] .pager .dots [aria-current] {
    color: var(--tile-3);
    background: radial-gradient(circle, currentColor 0.42em, transparent 0.46em);
  }
  [data-width="narrow"] .dots {
    display: none;
  }
`;
