// What the student's page and the teacher's have in common: the header and the dialogs.
import { h } from "../view/dom.js";
import { controls } from "../view/styles/controls.js";
import { css, scalable } from "../view/styles/css.js";
import { themeRules } from "../view/styles/theme.js";

const shared = css`
  body {
    margin: 0;
  }
  :where(a) {
    color: inherit;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 10px;
    padding: 0 20px;
    border-bottom: 1px solid var(--border);
    background: var(--surface);
  }
  header nav {
    align-self: stretch;
  }
  h1 {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 55px;
    font-size: 17px;
  }
  h1 svg {
    flex: none;
    width: 20px;
  }
  h2 {
    font-size: 17px;
  }
  h3 {
    font-size: 15px;
  }
  dialog {
    width: min(var(--dialog, 40rem), 100vw - 16px);
    max-width: none;
    padding: 16px 20px;
  }
  dialog::backdrop {
    background: #0007;
  }
  .card,
  .stack,
  .contents {
    display: flex;
    flex-direction: column;
    gap: 12px;
    min-width: 0;
  }
  .contents {
    margin-top: 8px;
  }
  /* It leaves no gap, and a screen reader still hears what is put in it. */
  :is(p, div):empty:not(.line) {
    display: contents;
  }
  .tick {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 32px;
    font-size: 14px;
  }
  .tick input {
    flex: none;
    width: 18px;
    min-height: 24px;
  }
  .warning,
  .caution {
    padding: 8px 12px;
    border-left: 4px solid var(--tile-2);
    border-radius: 8px;
    background: var(--lit);
  }
`;

/** It goes first, so that a sheet which is already there outweighs it. */
export const addPageStyles = (own = "") =>
  document.head.prepend(h("style", {}, themeRules(":root") + scalable(controls + shared) + own));
