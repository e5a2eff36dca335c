// `present`: the board, one sentence, the open panels, and what the mode cannot work without.
// layout-probe.js sets --large and data-tall, and the shell names the panels in data-panels.
// #slide and #split stand for the selectors below, whose id outweighs the modes' own rules.
import { css } from "./css.js";

/** The lesson lays itself out. */
const SLIDE = "#root[data-present]:not([data-mode=learn])";
/** Not an upright screen, two boards, a figure, or a mode that has no board yet. */
const SPLIT = `${SLIDE}:where(:not([data-tall], [data-mode=check], [data-controls=none][data-mode=watch], [data-layout^=no-]))`;

export const present = css`
  #root[data-present] {
    --px: 1px;
    height: var(--screen);
    max-height: 100%;
    border-radius: 0;
    font-size: var(--large);
  }
  [data-present] canvas {
    font-size: var(--large);
    outline-color: transparent;
  }
  [data-present] .notices:not(:empty) {
    margin-top: 1.4em;
  }
  .present-bar {
    --control: 1.6em;
    position: absolute;
    top: 4px;
    right: 4px;
    z-index: 3;
  }
  .present-bar button {
    width: auto;
    padding: 0 0.3em;
    border: 0;
    font-size: max(0.9em, 18px);
    font-weight: 400;
  }
  .present-bar button:not([aria-pressed="true"]) {
    background: none;
    color: var(--muted);
  }
  :is([data-present], [data-mode="learn"]) .icon {
    width: 1em;
    height: 1em;
  }

  /* A slide is one column. */
  #slide {
    padding: 0.6em;
  }
  #slide .layout {
    --control: 1.7em;
    position: relative;
    display: flex;
    flex: 1 1 0;
    gap: 0.4em;
    padding-top: 1.4em;
  }
  #slide .layout * {
    font-size: inherit;
  }
  #slide :is(.main, .side, .below, .story, .replay-controls) {
    display: contents;
  }
  #slide .board {
    flex: 3 1 0;
    order: -3;
    height: auto;
    max-height: none;
    margin: 0;
    aspect-ratio: auto;
  }
  #slide .layout .sentence {
    order: -2;
    min-height: 0;
    padding: 0 0 0 0.6em;
    border-width: 0 0 0 0.2em;
    border-radius: 0;
    background: none;
  }
  #slide:not([data-panels~="code"]) .sentence:not(.report) {
    font-size: 1.2em;
  }
  /* Room for the usual sentences, so that the board and the panels stay still. */
  #slide[data-panels] .layout .sentence {
    min-height: 3.9em;
    line-height: 1.3;
  }
  #slide[data-tall]:not([data-panels]) .side > .sentence {
    min-height: 6em;
  }
  #slide :is(.transport, .zoom) {
    order: 1;
  }
  #slide .layout .row {
    justify-content: start;
    gap: 0.3em;
  }
  #slide .layout button:where(:not(li > *, .node)) {
    width: auto;
    padding-inline: 0.45em;
  }
  #slide .counter {
    --control: 28px;
  }
  #slide .offer {
    flex-wrap: wrap;
  }
  #slide .placing {
    margin: 0;
  }
  #slide :is(.marks li, .node span) {
    min-width: 1.5em;
    height: 1.5em;
  }
  #slide .overview {
    width: 4em;
    height: 4em;
  }
  #slide .inspector[data-pinned] {
    inset: auto auto 0 0;
    transform: none;
  }
  #slide .quoted {
    display: block;
    max-height: 4.4em;
    overflow: hidden;
  }
  #slide .captions {
    top: -1.5em;
  }

  /* Where there is room, the board lies in the column's left margin, and with panels its buttons too. */
  #split .layout {
    --margin: 60%;
    padding-left: var(--margin);
  }
  #split .board {
    position: absolute;
    inset: 0 auto 0 0;
    width: calc(var(--margin) - 1em);
  }
  #split:not([data-panels]) .sentence {
    margin-block: auto;
  }
  #split[data-panels] .layout {
    --margin: 45%;
  }
  #split[data-panels] .board {
    bottom: 4em;
  }
  #split[data-panels] .layout :is(.transport, .zoom) {
    position: absolute;
    inset: auto calc(55% + 1em) 0 0;
    justify-content: end;
  }

  #slide[data-panels~="code"] .layout .card:is([part~="code"], [part~="source"]),
  #slide[data-panels~="stack"] .layout .card[part~="stack"],
  #slide[data-panels~="tree"] .layout .card[part~="tree"] {
    /* The cards' own lengths grow with the type. */
    --px: calc(var(--large) / var(--density, 18));
    position: relative;
    display: block;
    order: 0;
    height: auto;
    min-height: 0;
    overflow: hidden;
    padding: 0.3em 0.5em;
    font-size: 0.9em;
    line-height: 1.25;
  }
  #slide .card > :is(summary, .title) {
    display: block;
    margin: 0;
    padding: 0;
    font-weight: 400;
    text-transform: none;
  }
  #slide li > button {
    min-height: 30px;
    padding-block: 0;
    line-height: 1.15;
  }
  #slide .frames {
    height: calc(var(--rows, 1) * 30px);
    min-height: 0;
    max-height: none;
  }
  #slide .calls ol {
    min-height: 90px;
  }

  /* With no code, the stack and the tree share the column. */
  #slide:not([data-panels~="code"]) [part~="stack"] {
    flex: 1 1 0;
  }
  #slide[data-panels]:not([data-panels~="code"]) .layout .card[part~="tree"] {
    flex: 1 1 6em;
    min-height: min(15em, 50%);
  }
  #slide:not([data-panels~="code"]) :is(.frames, .levels) {
    position: absolute;
    inset: 1.8em 0.5em 0.4em;
    height: auto;
    grid-auto-rows: auto 1fr;
  }
  #slide:not([data-panels~="code"]) .edges {
    height: 0;
    min-height: 100%;
  }

  /* The code has all the room that the other panels can spare. */
  #slide[data-panels~="code"] {
    --density: 24;
  }
  #slide[data-panels~="code"] .layout .card:is([part~="code"], [part~="source"]) {
    flex: 3 1 0;
    order: -1;
  }
  #slide .code .contents,
  #slide[data-panels] .editor {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    height: auto;
    margin: 0;
    border: 0;
  }
  #slide .layout :is(.variables, .from-zero) {
    flex: none;
    gap: 0 0.8em;
    min-height: 1.25em;
    margin: 0.2em 0.5em;
  }
  #slide .code pre {
    flex: 1;
    max-height: none;
    border-bottom: 1px solid var(--border);
    border-radius: 0;
    background: none;
    white-space: pre-wrap;
  }
  #slide .lines {
    width: auto;
  }
  #slide .cm-scroller {
    line-height: 1.25;
  }

  /* Until there is a board to show, the text that makes one has its place. */
  #slide[data-layout^="no-"] .side > .card:first-child {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    order: -3;
    height: auto;
    min-height: 0;
  }
  #slide:not([data-panels]) :is(.editor, #printout) {
    flex: 1;
    height: 0;
    min-height: 0;
  }

  /* What a slide leaves out. */
  [data-present] :is(.modes, .print),
  #slide :is(.side, .story) > :not(.sentence),
  #slide .buttons > button:last-of-type,
  #slide :is(.scrubber > input, .speed, .stepping > .square, .evidence, .sides),
  #slide :is(.report > div + div, .zoom > :not(.overview), .source > :nth-child(n + 6)),
  #slide .code .contents > :not(.variables, .from-zero, pre),
  #slide[data-panels] [part~="source"] > :not(.editor),
  #slide[data-panels~="code"] .card :is(summary, .title, .sum, .quoted, .frames button .note),
  #slide[data-layout="replay"] .side > .sentence,
  #slide[data-mode="check"]:not([data-layout]) .side,
  #slide[data-layout^="no-"] .main {
    display: none;
  }
`
  .replaceAll("#slide", SLIDE)
  .replaceAll("#split", SPLIT);
