// The cards and rows that several modes have.
import { css } from "./css.js";

export const cards = css`
  .intro {
    color: var(--muted);
    font-size: 14px;
  }
  .card {
    position: relative;
    flex: none;
  }
  .card > :is(summary, .title) {
    margin: -12px -14px -4px;
    padding: 11px 14px;
    border-radius: 12px;
    color: var(--muted);
    font-size: 12px;
    font-weight: 650;
    text-transform: uppercase;
  }
  .card > :is(summary, .title):lang(zh) {
    font-size: 13px;
  }
  /* A folded panel is only its title. */
  details.card:not([open]) {
    margin-bottom: -14px;
    padding-bottom: 4px;
    border-color: transparent;
    background: none;
  }
  details.card:not([open]):last-child {
    margin-bottom: 0;
  }
  .custom > summary {
    padding: 8px 0 4px;
    color: var(--muted);
    font-size: 13px;
  }

  /* Room for three lines, so that what follows stays still as the sentence changes. */
  .sentence {
    min-height: calc(4.35em + 26px);
    border-left: 4px solid var(--tile-2);
    font-size: 16px;
    overflow-wrap: anywhere;
  }
  :where([data-width="narrow"]) .sentence {
    min-height: calc(5.8em + 18px);
    padding: 8px 12px;
    font-size: 15px;
  }
  /* These have nothing under them to keep still. */
  .sentence:is(.report, .verdict, .step) {
    min-height: 0;
    font-size: 15px;
  }
  .card[data-tone="good"] {
    border-left-color: var(--success);
  }
  .card[data-tone="bad"] {
    border-left-color: var(--danger);
  }
  /* A number or a sign in a circle. */
  .marks li,
  .node span,
  .sign {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 24px;
    height: 24px;
    border: 1px solid var(--muted);
    border-radius: 1em;
    color: var(--muted);
    font-size: 12px;
    line-height: 1;
  }

  .hole-field {
    flex: 1 1 0;
    min-width: 104px;
    max-width: 14em;
  }
  .hole-field.long {
    min-width: 13em;
  }
  .hole-field input {
    width: 100%;
  }
  #rows,
  #cols {
    width: 76px;
  }
  /* On the label's line, so that the usual set-up is no larger for it. */
  .with-link,
  .size {
    position: relative;
    display: flex;
  }
  .with-link > button {
    position: absolute;
    top: -6px;
    right: 2px;
    font-size: 12px;
  }
  .stepper {
    display: flex;
  }
  .stepper .square {
    width: 32px;
    border-color: var(--field-line);
    border-radius: 8px 0 0 8px;
  }
  .stepper .square:last-child {
    border-radius: 0 8px 8px 0;
  }
  .stepper .square[aria-disabled] {
    color: var(--border);
    opacity: 1;
  }
  .stepper .square:focus-visible {
    z-index: 1;
  }
  /* A fixed width keeps + under the pointer as the size changes. */
  .size select {
    width: 120px;
    border-inline: 0;
    border-radius: 0;
    background-image: none;
    color: transparent;
  }
  .size option {
    color: var(--text);
  }
  .size span {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    font-size: 14px;
    pointer-events: none;
  }
  @media (forced-colors: active) {
    .size span {
      display: none;
    }
  }
  .more {
    margin-top: 12px;
    padding-top: 12px;
    border-top: 1px solid var(--border);
  }
  .fields + .note {
    margin-top: 4px;
  }
  .short {
    max-height: 120px;
    resize: none;
  }
  .short,
  :is(.source, .program, .buttons) select {
    field-sizing: content;
  }

  .undo,
  .zoom {
    --control: 30px;
  }
  .undo {
    justify-content: end;
    margin: -4px 0;
  }
  .practice {
    margin-top: 8px;
  }
  /* As tall with a button as without, so that the board stays still when one appears. */
  .offer {
    flex-wrap: nowrap;
    justify-content: space-between;
    min-height: var(--control);
    line-height: 1.15;
  }
  /* Each ends its row. */
  .placing,
  .glance,
  .speed,
  .inspector .square {
    margin-left: auto;
  }
  :is(.offer, button) > .note {
    flex: none;
    max-width: 100%;
  }
  :is(.practice, .stepping) .primary {
    padding: 0 16px;
  }
  [data-width="narrow"] :is(.practice, .stepping) {
    flex-basis: 100%;
    gap: 4px;
  }
  [data-width="narrow"] :is(.placing, .placing button, .practice > button) {
    flex: auto;
  }
  [data-width="narrow"] .practice button {
    padding: 0 6px;
  }

  .scroller {
    overflow: auto;
  }
  table {
    border-collapse: collapse;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  caption {
    text-align: left;
    white-space: nowrap;
  }
  td,
  th {
    min-width: 28px;
    padding: 1px 2px;
  }
  th {
    color: var(--muted);
    font-weight: 400;
  }
`;
