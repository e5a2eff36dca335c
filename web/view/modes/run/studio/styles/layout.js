// The shell's columns are opened up, so that its board can sit among the studio's cards.
// The long selectors outweigh the shell's.
import { css } from "../../../../styles/css.js";

export const layoutStyles = css`
  [data-mode="run"] :is(.side, .main, .below) {
    display: contents;
  }
  .root[data-mode="run"] .layout {
    --board: clamp(220px, var(--screen) - 300px, 460px);
    display: grid;
    flex: none;
    grid-template: none / minmax(0, 1fr);
    gap: 10px;
  }
  [data-layout="no-replay"] :is(.board, .replay-controls),
  [data-width~="wide"] .quoted {
    display: none;
  }
  /* In one column the editor comes first, unless it would push the guide out of sight. */
  .side > .verdict:not(.guided) {
    order: 0;
  }

  .root[data-mode="run"][data-width~="wide"] .layout {
    --board: clamp(240px, var(--screen) - 520px, 460px);
    grid-template: repeat(3, auto) 1fr / repeat(2, minmax(0, 1fr));
    gap: 10px 16px;
  }
  [data-width~="wide"] .program {
    position: sticky;
    top: 0;
    grid-area: 1 / 1 / 5;
    height: clamp(420px, var(--screen) - 90px, 760px);
  }
  [data-width~="wide"] .editor {
    flex: 1;
    height: auto;
  }

  .root[data-mode="run"][data-width~="widest"] .layout {
    --board: none;
    flex: 1 0 auto;
    grid-template: auto minmax(220px, 1fr) auto / minmax(0, 44fr) minmax(0, 28fr) minmax(0, 28fr);
  }
  [data-width~="widest"] .program {
    grid-area: 1 / 1 / 4;
    height: auto;
    min-height: 540px;
  }
  [data-width~="widest"] .verdict {
    grid-area: 1 / 2 / 2 / 4;
  }
  /* Before the first run, the task has the replay's room too. */
  [data-width~="widest"] .briefing {
    z-index: 1;
    grid-row-end: 4;
  }
  [data-mode="run"][data-width~="widest"] .board {
    grid-area: 2 / 2;
    height: 100%;
    aspect-ratio: auto;
  }
  [data-width~="widest"] .story {
    grid-area: 2 / 3;
    height: 0;
    min-height: 100%;
    overflow: auto;
  }
  [data-width~="widest"][data-layout="no-replay"] .story {
    grid-area: 2 / 2 / 4 / 4;
  }
  [data-width~="widest"] .replay-controls {
    grid-area: 3 / 2 / 4 / 4;
  }
`;
