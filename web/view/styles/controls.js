// What the element and both pages are built from: text, buttons, fields, rows, cards and tabs.
import { css } from "./css.js";

export const controls = css`
  :root,
  .root {
    --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
    --suspect: rgb(228 87 46 / 0.15);
    /* The least height of a button or a field. */
    --control: 36px;
    background: var(--background);
    color: var(--text);
    color-scheme: var(--scheme);
    accent-color: var(--accent);
    font: 15px/1.45 var(--font);
  }
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  :where(p, ol, ul, pre, h1, h2, h3, input, fieldset, legend) {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  b {
    font-weight: 650;
  }
  sup {
    line-height: 0;
  }
  code,
  pre {
    font-family: var(--mono);
    font-size: 13px;
  }
  summary {
    cursor: pointer;
  }
  :focus-visible {
    outline: 2px solid var(--text);
    outline-offset: 2px;
  }

  :where(button, .button, select, textarea, input:not([type="range"])) {
    min-height: var(--control);
    max-width: 100%;
    margin: 0;
    padding: 0 11px;
    border: 1px solid var(--field-line);
    border-radius: 8px;
    background: var(--surface);
    color: var(--text);
    font: inherit;
    font-size: 14px;
  }
  select {
    padding: 0 26px 0 10px;
    appearance: none;
    background-image:
      linear-gradient(45deg, transparent 50%, currentColor 0),
      linear-gradient(135deg, currentColor 50%, transparent 0);
    background-position: calc(100% - 14px), calc(100% - 9px);
    background-repeat: no-repeat;
    background-size: 5px 5px;
    text-overflow: ellipsis;
    cursor: pointer;
  }
  textarea {
    display: block;
    width: 100%;
    padding: 7px 10px;
    font: 13px/1.4 var(--mono);
    resize: vertical;
  }
  ::placeholder {
    color: var(--muted);
    font-family: var(--font);
  }
  [aria-invalid] {
    border-color: var(--danger);
    box-shadow: 0 0 0 1px var(--danger);
  }

  button,
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
    border-color: var(--button-line);
    text-decoration: none;
    cursor: pointer;
    touch-action: manipulation;
  }
  .square {
    flex: none;
    width: max(36px, var(--control));
    padding: 0;
  }
  .primary {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--surface);
    font-weight: 600;
  }
  .link {
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    font: inherit;
    text-align: start;
    text-decoration: underline;
  }
  /* A button that is a whole row of a list. */
  li > button:where(:only-child),
  .item {
    justify-content: space-between;
    gap: 0 10px;
    width: 100%;
    padding: 2px 6px;
    border-color: transparent;
    background: none;
    text-align: start;
    outline-offset: -2px;
  }
  :is(li > button, .item)[aria-current] {
    background: var(--lit);
  }
  [aria-pressed="true"] {
    border-color: var(--text);
    background: var(--pressed);
    font-weight: 600;
  }
  button[aria-disabled] {
    opacity: 0.45;
    cursor: default;
  }
  @media (hover: hover) {
    button:hover:where(:not([aria-disabled])) {
      border-color: var(--muted);
    }
  }
  .why {
    position: absolute;
    z-index: 5;
    width: max-content;
    max-width: min(100%, 280px);
    padding: 6px 10px;
    border-radius: 8px;
    background: var(--text);
    color: var(--surface);
    font-size: 13px;
    pointer-events: none;
  }
  .icon {
    flex: none;
    width: 16px;
    height: 16px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  [aria-expanded="true"] > .icon {
    transform: rotate(180deg);
  }

  nav {
    display: flex;
    flex: none;
  }
  nav > * {
    display: flex;
    align-items: center;
    min-height: var(--control);
    padding: 2px var(--tab-padding, 13px) 0;
    border: 0;
    border-bottom: 2px solid transparent;
    border-radius: 0;
    background: none;
    color: var(--muted);
    font-size: 14px;
    line-height: 1.15;
    text-decoration: none;
    outline-offset: -4px;
  }
  nav > [aria-current] {
    border-color: var(--text);
    color: var(--text);
    font-weight: 600;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }
  .fields {
    align-items: end;
    gap: 10px;
  }
  .grow {
    flex: 1 1 160px;
  }
  .wide {
    flex-basis: 100%;
  }
  .card,
  dialog {
    padding: 12px 14px;
    border: 1px solid var(--border);
    border-radius: 12px;
    background: var(--surface);
    color: inherit;
  }
  .field {
    display: flex;
    flex-direction: column;
    gap: 3px;
    max-width: 100%;
  }
  .field > :first-child {
    color: var(--muted);
    font-size: 12px;
  }
  .note {
    color: var(--muted);
    font-size: 13px;
  }
  .problem:not(:empty) {
    margin-top: 6px;
    color: var(--danger);
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  .copy-box textarea {
    margin-bottom: 6px;
    background: var(--background);
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  @media (pointer: coarse) {
    :root,
    .root {
      --control: 42px;
    }
    /* iOS zooms in on a smaller field. */
    select,
    input,
    textarea {
      font-size: 16px;
    }
  }
`;
