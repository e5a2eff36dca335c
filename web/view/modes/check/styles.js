import { css } from "../../styles/css.js";

export const styles = css`
  [data-mode="check"] .layout {
    flex: none;
  }
  [data-mode="check"] .board {
    flex: none;
    margin-top: 20px;
    aspect-ratio: 2;
  }
  .captions {
    position: absolute;
    inset: -20px 0 auto;
    display: flex;
  }
  .captions span {
    flex: 1;
    padding-left: 21px;
    text-align: center;
    font-weight: 600;
  }

  #printout {
    height: 7.6em;
    margin-top: 6px;
  }
  #printout::placeholder {
    white-space: pre-wrap;
  }
  .source > label {
    font-weight: 600;
  }
  .source .grow {
    flex-basis: 120px;
  }
  .source > .row,
  .report > div > * + *,
  .report > div + div > * {
    margin-top: 6px;
  }
  .report .field {
    align-items: start;
  }
  .judged {
    white-space: pre-wrap;
  }
  .problems li {
    border-top: 1px solid var(--border);
  }
  .problems :is(.plain, button) {
    padding: 5px 2px;
    font-size: 14px;
  }
  .problems button .note {
    display: flex;
    align-items: center;
  }

  /* Two columns, but not on a phone's side. */
  @media (min-height: 501px) {
    [data-width~="wide"][data-controls="full"] .glance {
      display: none;
    }
    [data-width~="wide"][data-controls="full"] #printout {
      height: auto;
    }
  }
  :where([data-width~="wide"])[data-mode="check"][data-controls="full"] .layout {
    flex: auto;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    --board: calc(0.48 * var(--screen));
  }
  :where([data-width~="wide"])[data-mode="check"][data-controls="full"] .board {
    flex: 0 1 auto;
    min-height: 200px;
  }
  :where([data-width~="wide"])[data-mode="check"][data-controls="full"] .below {
    position: relative;
    flex: 1 1 0;
    align-content: start;
    min-height: 220px;
    overflow: auto;
  }
`;
