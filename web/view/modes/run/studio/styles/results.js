import { css } from "../../../../styles/css.js";

export const resultStyles = css`
  :is(.summary, .findings, .guide-offer, .hints) > * + *,
  .stale:not(:empty),
  .quoted,
  .working,
  .lab-report,
  .maps,
  .edit {
    margin-top: 8px;
  }
  .headline b,
  .guide-title {
    font-size: 17px;
    font-weight: 650;
  }
  :is(.headline, .guide-text) code {
    padding: 1px 4px;
    border-radius: 4px;
    background: var(--pressed);
    font-size: 0.93em;
    white-space: nowrap;
  }
  .working progress {
    flex: 1;
  }
  .stale:not(:empty),
  .verdict:not([data-tone]) .standing,
  .question,
  .quoted {
    padding: 4px 8px;
    border-radius: 6px;
    background: var(--lit);
    white-space: pre-wrap;
  }

  .standing {
    font-weight: 600;
  }
  [data-stale] .map {
    opacity: 0.5;
  }
  [data-stale] .standing {
    display: none;
  }
  .verdict :is(.stale, .assignment, .repair),
  .question,
  .findings {
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  /* Or it would stretch the editor beside it off the screen. */
  [data-width~="wide"] .task {
    max-height: max(260px, var(--screen) - 270px);
    padding-right: 6px;
    overflow: auto;
  }
  pre.scroller {
    max-height: 240px;
    padding: 8px;
    border-radius: 8px;
    background: var(--background);
  }

  .evidence {
    align-items: start;
    gap: 0 20px;
  }
  .evidence > div {
    flex: 3 1 350px;
    max-width: 480px;
  }
  .checklist {
    flex: 2 1 250px;
    margin-top: 6px;
    color: var(--muted);
    font-size: 13px;
  }
  .checklist li {
    display: grid;
    grid-template-columns: 18px 1fr;
    padding: 1px 0;
  }
  [data-passed="true"] > :first-child {
    color: var(--success);
  }
  [data-passed="false"] {
    color: var(--text);
  }
  [data-passed="false"] > :first-child {
    color: var(--danger);
  }
  .repair:not(:empty),
  .summary + .guide-offer,
  .guide-offer:not([hidden]) + .summary:not(:empty) {
    margin-top: 10px;
    padding-top: 10px;
    border-top: 1px solid var(--pressed);
  }
  .edit {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 2px 10px;
  }
  .edit :is(del, ins) {
    grid-column: 2;
    padding: 1px 6px;
    border-radius: 4px;
    background: var(--suspect);
    text-decoration: none;
    white-space: pre-wrap;
  }
  [data-width="narrow"] .edit > * {
    grid-column: 1 / 3;
  }
  .edit ins {
    background: rgb(60 170 110 / 0.2);
  }
  /* The sign hangs, so that later lines keep their place under the first. */
  .edit code {
    display: block;
    padding-left: 2ch;
    text-indent: -2ch;
  }
  .edit del code::before {
    content: "− ";
  }
  .edit ins code::before {
    content: "+ ";
  }

  .maps {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 8px;
  }
  .evidence .note {
    margin-top: 3px;
    font-size: 12px;
  }
  .maps b {
    display: block;
  }
  /* Not Watch's card of the same name. */
  .maps .map {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    gap: 1px;
    max-width: 111px;
    aspect-ratio: 1;
    outline-offset: 4px;
    line-height: 1;
    touch-action: manipulation;
  }
  .maps .map:not([aria-disabled]) {
    cursor: pointer;
  }
  .map[data-side="8"] {
    font-size: 10px;
  }
  .map[data-side="16"] {
    font-size: 0;
  }
  .maps .map > div {
    display: flex;
    gap: 1px;
  }
  .map [role="gridcell"] {
    position: relative;
    flex: 1;
    background: var(--background);
    forced-color-adjust: none;
  }
  .map [data-outcome] {
    background: var(--danger);
    color: var(--surface);
  }
  .map [data-outcome="right"] {
    background: rgb(60 170 110 / 0.28);
  }
  .map [data-outcome]:not([data-outcome="right"])::before {
    content: attr(data-mark);
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
  }
  .map [aria-selected="true"] {
    z-index: 1;
    box-shadow:
      0 0 0 1px var(--surface),
      0 0 0 3px var(--text);
  }

  .calls {
    --control: 26px;
    overflow-wrap: anywhere;
  }
  .suspect {
    background: var(--suspect);
  }
`;
