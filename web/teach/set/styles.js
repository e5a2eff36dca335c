import { css } from "../../view/styles/css.js";

export const setStyles = css`
  .step-set {
    max-width: 1240px;
  }
  fieldset {
    min-width: 0;
    border: 0;
  }
  legend {
    font-size: 14px;
    font-weight: 600;
  }
  .ticks {
    gap: 0 18px;
  }
  .weights {
    --column: 250px;
    gap: 6px 20px;
    margin: 6px 0;
    font-size: 14px;
  }
  .weights label {
    display: grid;
    grid-template-columns: 1fr 4em;
    align-items: center;
    gap: 8px;
  }
  .weights input {
    text-align: end;
  }
  .handout {
    gap: 0;
    font-size: 14px;
  }
  .handout > h2,
  .welcome h2 {
    font-size: 20px;
  }

  /* The page prints as its handout. */
  @media print {
    html[data-step="set"] {
      color-scheme: light;
      background: #fff;
      color: #000;
    }
    [data-step="set"] header,
    .step-set .card:not(.handout) {
      display: none;
    }
    .step-set :is(.cards, .stack, .handout) {
      display: block;
      padding: 0;
      border: 0;
      background: none;
    }
  }
`;
