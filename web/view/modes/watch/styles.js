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
    border-color: var(--muted);
    box-shadow: 0 4px 14px #0003;
    font-size: 14px;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
  .inspector[data-top] {
    inset-block: 30px auto;
  }
  /* With its buttons it is tall enough to hide any cell, so it hangs below the board. */
  .inspector[data-pinned] {
    inset-block: calc(100% - 2px) auto;
    z-index: 2;
    pointer-events: auto;
  }
  .inspector[data-pinned] .row {
    margin: 6px 0 2px;
  }

  .legend {
    column-gap: 14px;
    justify-content: space-between;
    font-size: 12px;
  }
  .shape {
    width: 24px;
    fill: currentColor;
    stroke: var(--muted);
  }
  .welcome {
    position: absolute;
    margin-top: 3px;
  }
  .welcome .shape {
    width: 44px;
    stroke-width: 0.4;
  }
  .welcome:not([hidden]) ~ * {
    max-width: calc(100% - 58px);
    margin-left: 58px;
  }
  .to-lesson,
  .judge :is(.output, .order) {
    margin-top: 8px;
  }
  .return {
    flex: none;
    align-self: start;
    order: -3;
  }

  /* With no tiling there is nothing to play. Where the board takes the height that is left, the
     controls keep their room, or the board would grow under the click that made it impossible. */
  .transport.idle {
    visibility: hidden;
  }
  :is([data-width="narrow"], [data-controls="full"]:not([data-width~="wide"])) .transport.idle {
    display: none;
  }

  /* In one column everything gives up some room, so that the board, the sentence and the lit line
     show together. */
  [data-layout="code"]:not([data-width~="wide"]) .layout {
    --board: clamp(180px, var(--screen) - 490px, 520px);
  }
  [data-layout="code"]:not([data-width~="wide"]) .sentence {
    min-height: calc(4.05em + 14px);
    padding-block: 6px;
    font-size: 14px;
    line-height: 1.35;
  }
  [data-layout="code"]:not([data-width~="wide"]) pre {
    max-height: 96px;
  }
`;
