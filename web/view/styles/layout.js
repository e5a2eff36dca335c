// The board and the columns. They follow the element's own width, and fit its height if it has one.
// Each layout sets --board, the board's greatest height unless the host gives one.
import { css } from "./css.js";

export const layout = css`
  :host {
    display: block;
    width: 100%;
  }
  :host([hidden]) {
    display: none;
  }
  .strut,
  .strut svg {
    display: block;
    max-width: 100%;
    height: 0;
  }
  .text-probe {
    position: absolute;
    transition: color 1ms;
    animation: shown 1ms;
  }
  @keyframes shown {
    from {
      opacity: 0;
    }
  }
  .probes {
    position: absolute;
    color: var(--surface);
  }
  .probes i {
    display: block;
    transition: color 1ms;
    forced-color-adjust: none;
  }
  .root {
    /* Slide themes centre, shadow and enlarge their text. */
    text-align: start;
    text-shadow: none;
    text-transform: none;
    letter-spacing: normal;
    white-space: normal;
    direction: ltr;
    position: relative;
    display: flex;
    flex-direction: column;
    /* As wide as the host, without its text having a say in how wide that is. */
    width: 0;
    min-width: 100%;
    height: 100%;
    max-height: inherit;
    overflow: auto;
    padding: 12px;
    border-radius: var(--tromino-radius, 12px);
    -webkit-text-size-adjust: 100%;
  }
  [data-width="narrow"] {
    --tab-padding: 4px;
    padding: 8px;
  }
  .modes {
    margin: -6px 0 8px;
    border-bottom: 1px solid var(--border);
  }
  [data-width="narrow"] .modes {
    justify-content: space-between;
  }
  .notices:not(:empty) {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    margin-bottom: 10px;
    padding: 6px 6px 6px 12px;
    border: 1px solid;
    border-radius: 10px;
    background: var(--surface);
    color: var(--danger);
    overflow-wrap: anywhere;
  }
  .loading {
    margin: 30vh auto;
  }

  .layout,
  .main,
  .side,
  .story,
  .program {
    display: flex;
    flex-direction: column;
    gap: 10px;
    min-width: 0;
    min-height: 0;
  }
  .side {
    flex: none;
  }
  .main,
  .below {
    gap: 6px;
  }
  .below {
    display: grid;
    grid-template-columns: 100%;
  }
  :is(.side, .below):empty {
    display: none;
  }
  /* In one column, what goes with the board comes straight after it. */
  :where(.root:not([data-width~="wide"][data-controls="full"]))
    .side
    > :where(.sentence, .undo, .review, .leads[open]) {
    order: -1;
  }
  .board {
    position: relative;
    width: 100%;
    aspect-ratio: 1;
    min-height: 120px;
    max-height: var(--tromino-board-size, var(--board, clamp(240px, var(--screen) - 220px, 520px)));
  }
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: 6px;
    font-size: 12px;
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  canvas:not([role="img"]) {
    touch-action: pan-x pan-y;
    outline-offset: -1px;
  }
  [data-cursor="grab"] {
    cursor: grab;
  }
  [data-controls="none"] .layout {
    --board: 520px;
  }
  [data-controls="full"] .layout {
    --board: clamp(220px, var(--screen) - 400px, 640px);
    flex: none;
  }
  :where([data-width~="wide"])[data-controls="full"] .layout {
    --board: none;
    display: grid;
    flex: auto;
    grid-template: minmax(0, 1fr) / minmax(0, 13fr) minmax(0, 12fr);
    gap: 28px;
  }
  :where([data-width~="wide"])[data-controls="full"] .side {
    position: relative;
    overflow: auto;
    margin: -4px;
    padding: 4px;
  }

  .zoom {
    flex-wrap: nowrap;
  }
  .zoom .note {
    flex: 1;
    min-width: 0;
  }
  .overview {
    min-width: 0;
    width: 56px;
    height: 56px;
    margin-right: 4px;
    overflow: visible;
    fill: var(--surface);
    stroke: var(--field-line);
    stroke-width: 0.018;
    cursor: pointer;
    touch-action: none;
  }
  .overview rect {
    fill: var(--tile-2);
    stroke: var(--text);
  }

  @media print {
    /* A flex container's items may be split across pages whatever they ask for. */
    .root,
    .layout {
      display: block;
      overflow: visible;
    }
    .main,
    .card {
      break-inside: avoid;
    }
    [data-controls="full"] .board {
      max-height: 130mm;
    }
    .side {
      margin-top: 10px;
    }
  }
`;
