import { css } from "../../../../styles/css.js";

export const guideStyles = css`
  .guide-offer button {
    min-width: 7em;
  }
  .guide-offer small {
    font-weight: 400;
  }
  [data-width~="wide"] .guide-offer:not([hidden]) ~ * .task {
    max-height: max(200px, var(--screen) - 370px);
  }

  .steps {
    display: flex;
    gap: 2px;
    margin: -4px -6px 4px;
  }
  .steps button {
    flex: auto;
    padding: 0 6px;
    border-color: transparent;
    background: none;
    color: var(--muted);
    font-size: 13px;
    line-height: 1.15;
  }
  .steps [aria-current] {
    background: var(--pressed);
    color: var(--text);
  }
  .steps button:not([data-done]) .sign::before {
    content: attr(data-number);
  }
  .steps button[data-done] .sign {
    border: 0;
    background: var(--success);
    color: var(--surface);
  }
  .steps button:not([data-done]) .icon, .root:not([data-width~="widest"]) .sign + span, [data-width~="widest"] .guide .guide-title,
/* On a projector the code needs the room, and the step keeps only its sentence. */
[data-present] :is(.guide-offer, .steps, .call-picture, .hints, .guide-text > button),
[data-present] :is(.assignment, .lab-report, .keeping, .question) {
    display: none;
  }
  .guide-step {
    align-items: start;
    justify-content: center;
    gap: 0 16px;
  }
  .guide-text {
    flex: 1 1 250px;
    min-width: 0;
  }
  .guide-text > :not(:empty),
  .guide:not([hidden]) ~ .summary:not(:empty) {
    margin-top: 6px;
  }
  /* On a phone the picture follows the step's title and sentence, above any hints. */
  [data-width="narrow"] .guide-text {
    display: contents;
  }
  [data-width="narrow"] .guide-text > * {
    width: 100%;
  }
  [data-width="narrow"] .guide-text > :nth-child(n + 3) {
    order: 1;
  }
  .guide .status {
    color: var(--muted);
    font-size: 14px;
  }
  .hints:not(:empty) {
    padding-left: 10px;
    border-left: 3px solid var(--tile-4);
    font-size: 14px;
  }
  .hints pre {
    font-size: 12px;
    white-space: pre-wrap;
  }

  .call-picture {
    flex: 0 1 296px;
    text-align: center;
  }
  .call-picture > code {
    display: block;
    min-height: 18px;
    padding-left: 70px;
    font-size: 12px;
  }
  .call-picture svg {
    display: block;
    width: 100%;
    height: 234px;
    fill: none;
    font-family: var(--mono);
    pointer-events: none;
    forced-color-adjust: none;
  }
  .call-picture text {
    fill: var(--text);
  }
  .call-picture .cell {
    fill: var(--surface);
    stroke: var(--border);
    cursor: pointer;
    pointer-events: all;
  }
  .call-picture .cell:hover {
    fill: var(--pressed);
  }
  .call-picture .hole {
    fill: var(--hole);
  }
  .call-picture :is(.corner, .tile) {
    fill: var(--tile-2);
  }
  .call-picture :is(.corner, .frame, .got) {
    stroke: var(--text);
    stroke-width: 1.5;
  }
  .call-picture .cross {
    stroke: var(--on-hole);
    stroke-width: 1.5;
  }
  .call-picture .ring {
    stroke: var(--on-tile-2);
    stroke-dasharray: 2 2;
    stroke-width: 1.5;
  }
  .call-picture :is(.tick, .split) {
    stroke: var(--muted);
  }
  .call-picture .got {
    stroke-dasharray: 4 3;
    stroke-width: 2.5;
  }
  .call-picture .wanted {
    stroke: var(--tile-4);
    stroke-width: 4;
  }
`;
