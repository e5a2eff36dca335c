import { css } from "../../../../styles/css.js";

export const editorStyles = css`
  .program {
    gap: 8px;
  }
  .program .sides,
  .program > p.problem {
    margin: 0;
  }
  .program > .problem:empty {
    position: absolute;
  }
  .go {
    flex: auto;
    flex-wrap: nowrap;
    justify-content: end;
  }
  .run {
    min-width: 12.5em;
  }
  [data-width="narrow"] :is(.run, .sides) {
    flex: auto;
  }
  .download {
    text-align: end;
  }
  .download progress {
    width: 90px;
    vertical-align: middle;
  }
  .keeping button {
    margin-left: 6px;
  }

  .editor {
    position: relative;
    height: clamp(180px, var(--screen) - 560px, 340px);
    min-height: 160px;
    margin: 0 -14px;
    border-block: 1px solid var(--border);
  }
  .editor .cm-editor {
    position: absolute !important;
    inset: 0;
    font-size: 13px;
  }
  .editor .cm-editor.cm-focused {
    outline: 2px solid var(--field-line);
    outline-offset: -1px;
  }
  .editor .cm-editor .cm-scroller {
    overflow: auto;
    font: 1em/20px var(--mono);
  }
  .editor .cm-editor .cm-gutters {
    padding-left: 4px;
    border: 0;
    background: var(--surface);
    color: var(--muted);
  }
  .editor .cm-editor .cm-line {
    position: relative;
    padding-left: 18px;
  }
  .editor .cm-editor .cm-content {
    caret-color: var(--text);
  }
  .editor .cm-editor .cm-placeholder {
    color: var(--muted);
    font-family: var(--font);
    white-space: normal;
  }
  .code-keyword {
    color: #2a55a5;
  }
  [data-theme="dark"] .code-keyword {
    color: #9dbdf9;
  }

  .line-suspect,
  .line-error {
    background: var(--suspect);
    box-shadow: inset 3px 0 var(--danger);
  }
  .line-hint {
    background: rgb(95 147 240 / 0.2);
    box-shadow: inset 3px 0 var(--tile-4);
  }
  .line-lit {
    --sign: "▸";
    background: var(--lit);
    box-shadow: inset 3px 0 var(--tile-2);
  }
  .line-error:not(.line-lit) {
    --sign: "!";
  }
  :is(.line-suspect, .line-error, .line-lit)::before {
    content: var(--sign, "?");
    position: absolute;
    left: 6px;
    font-weight: 700;
  }
  .line-suspect::after {
    content: attr(data-label);
    margin-left: 12px;
    color: var(--danger);
    font: 600 12px var(--font);
  }
  .line-message {
    max-width: min(60ch, 75vw);
    padding: 2px 8px 4px 18px;
    box-shadow: inset 3px 0 var(--danger);
    color: var(--danger);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  /* iOS zooms in on a smaller field. */
  /* stylelint-disable-next-line at-rule-disallowed-list -- it only singles out iOS */
  @supports (-webkit-touch-callout: none) {
    .editor .cm-editor {
      font-size: 16px;
    }
  }
`;
