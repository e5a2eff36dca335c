// The transport.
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
`;
