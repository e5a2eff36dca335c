import { css } from "../../view/styles/css.js";

export const markStyles = css`
  .step-mark {
    max-width: 1800px;
  }
  .step-mark > * > .problem:not(:empty),
  .repair {
    padding: 8px 12px;
    border: 1px solid var(--danger);
    border-radius: 8px;
    background: var(--surface);
  }
  .welcome {
    align-items: center;
    max-width: 720px;
    margin: 5vh auto;
    padding: 44px 24px;
    border: 2px dashed var(--field-line);
    text-align: center;
  }
  .welcome .row {
    justify-content: center;
    margin-top: 8px;
  }
  .dragged :is(.welcome, .roll) {
    border-color: var(--text);
    background: var(--lit);
  }
  .class {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
  }
  .class h2 {
    font-size: 15px;
  }
  .class h2 .note {
    font-weight: 400;
  }
  .verdict :is(h3, .field > :first-child),
  .groups summary {
    color: var(--muted);
    font-size: 12px;
    font-weight: 650;
    text-transform: uppercase;
  }

  .roll {
    --control: 30px;
  }
  .roll .row button {
    padding: 0 8px;
    font-size: 13px;
  }
  .bar {
    display: flex;
    height: 10px;
    overflow: hidden;
    border-radius: 5px;
    background: var(--border);
  }
  .bar .pass {
    background: var(--success);
  }
  .bar .fail {
    background: var(--tile-3);
  }
  .bar .unjudged {
    background: var(--tile-2);
  }
  .groups {
    flex: auto;
    max-height: 40vh;
    margin: 0 -8px;
    padding: 0 8px;
    overflow: auto;
  }
  .groups summary {
    display: flex;
    gap: 6px;
    padding: 9px 0 5px;
    outline-offset: -2px;
  }
  .groups summary::before {
    content: "▸";
  }
  .groups [open] summary::before {
    content: "▾";
  }
  p.student {
    padding: 5px 7px;
  }
  .student .grow {
    flex-basis: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .student > :empty {
    display: none;
  }

  .notes {
    flex: none;
    max-height: 45vh;
    overflow: auto;
    font-size: 14px;
  }
  .code {
    flex: auto;
    max-height: 60vh;
    margin: 0 -16px;
    overflow: auto;
    outline-offset: -2px;
  }
  .code :is(h3, .note) {
    padding: 8px 16px 4px;
  }
  .work :is(pre, .line) {
    white-space: pre-wrap;
    tab-size: 4;
  }
  .line {
    /* A line that wraps goes on to the right of its start. */
    --hang: min(var(--indent) * 1ch + 2ch, 20ch);
    padding: 0 12px 0 calc(56px + var(--hang));
    text-indent: calc(-1 * var(--hang));
    font: 13px/22px var(--mono);
  }
  .line::before {
    content: attr(data-line);
    display: inline-block;
    width: 42px;
    margin: 0 14px 0 -56px;
    text-indent: 0;
    color: var(--muted);
    text-align: right;
  }
  .suspect {
    background: var(--suspect);
    box-shadow: inset 3px 0 var(--danger);
  }
  .running {
    background: var(--lit);
  }
  .repair {
    margin: 4px 16px 6px 56px;
    font-size: 13px;
  }
  .repair pre {
    color: var(--success);
    font-weight: 650;
  }
  .work > .row,
  .keys {
    margin-top: auto;
  }
  .replay {
    flex-flow: row-reverse nowrap;
  }
  .replay :is(button, input) {
    flex: none;
  }
  .replay input {
    width: 100px;
  }
  .call {
    font-size: 12px;
    line-height: 1.2;
    text-align: right;
    white-space: pre-line;
  }

  .evidence {
    display: flex;
    align-items: start;
    gap: 12px;
    margin-bottom: 4px;
    font-size: 14px;
  }
  .board {
    display: grid;
    flex: none;
    grid-template: repeat(var(--size), minmax(0, 1fr)) / repeat(var(--size), minmax(0, 1fr));
    gap: calc(8px / var(--size));
    width: 136px;
    height: 136px;
    font-size: min(15px, 64px / var(--size));
  }
  .board span {
    display: grid;
    place-items: center;
    border-radius: 3px;
    background: var(--background);
  }
  .board .hole {
    background: var(--hole);
    color: var(--on-hole);
  }
  .board .laid {
    background: var(--tile-1);
    color: var(--on-tile-1);
  }
  .board .now {
    background: var(--tile-2);
    color: var(--on-tile-2);
  }
  .board .bare {
    border: 2px dashed var(--danger);
  }
  .board .wrong {
    border: 2px solid var(--text);
    background: var(--tile-3);
    color: var(--on-tile-3);
  }
  .board .outside {
    opacity: 0.45;
  }
  .checks li {
    display: grid;
    grid-template-columns: 14px 1fr auto;
    gap: 6px;
    padding: 3px 0;
    font-size: 14px;
  }
  .checks .pass {
    color: var(--success);
  }
  .checks .fail {
    color: var(--danger);
  }
  .form .mark {
    width: 84px;
    min-height: 42px;
    font-size: 20px;
    font-weight: 650;
  }
  .form textarea {
    font: 16px/1.4 var(--font);
  }
  .verdict .link {
    display: flex;
    width: fit-content;
    min-height: 32px;
    color: var(--muted);
    font-size: 14px;
  }
  .earlier {
    font-size: 13px;
  }
  @media (pointer: coarse) {
    .keys {
      display: none;
    }
    .roll {
      --control: 40px;
    }
  }
  @media (min-width: 1000px) {
    .class {
      grid-template: minmax(0, 1fr) / minmax(250px, 330px) minmax(380px, 1fr) minmax(300px, 380px);
      height: max(480px, var(--screen) - 84px);
    }
    .groups,
    .code {
      flex-basis: 0;
      max-height: none;
    }
    .verdict {
      overflow: auto;
    }
  }
`;
