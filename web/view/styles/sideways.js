// A phone on its side: the board fills the height and stays put, and the rest scrolls beside it.
// page.css has the same condition, and sets --header to the room that its header needs there.
// #beside stands for BESIDE, which is long enough to outweigh the modes' own rules for two columns.
import { css } from "./css.js";

const BESIDE = ".root[data-beside][data-width~=ample]:where(:not([data-present]))";

export const sideways = css`
  @media screen and (orientation: landscape) and (max-height: 500px) and (min-width: 560px) {
    #beside {
      padding: 0 8px;
    }
    #beside .modes {
      margin: 0;
    }
    #beside .layout {
      --board: none;
      display: grid;
      flex: none;
      gap: 4px 10px;
      padding-bottom: 8px;
      grid-template: var(--header, 2px) auto 1fr / min(var(--screen), 48%) minmax(0, 1fr);
    }
    #beside .main {
      display: contents;
    }
    #beside .board {
      position: sticky;
      top: 0;
      z-index: 2;
      grid-area: 1 / 1 / 4;
      height: var(--screen);
      margin: 0 0 -8px;
      aspect-ratio: auto;
    }
    #beside :is(.below, .side) {
      grid-area: 3 / 2;
      gap: 6px;
      min-height: 0;
      overflow: visible;
    }
    #beside :is(.side:first-child, .main:first-child .below) {
      grid-row: 2;
    }
    #beside .below {
      --control: 34px;
      gap: 2px;
    }
    #beside .side > :is(.sentence, .undo, .review, .leads[open]) {
      order: -1;
    }
    #beside .sentence {
      min-height: 0;
      padding: 6px 10px;
      font-size: 14px;
    }
    #beside :is(.buttons, .practice) {
      gap: 4px;
      margin-top: 2px;
    }
    #beside :is(.buttons, .practice) button {
      min-width: 0;
      padding: 0 6px;
    }
    #beside .transport.idle {
      display: none;
    }
    #beside .captions {
      top: calc(50% - 0.25 * var(--screen) - 24px);
    }
    #beside .inspector[data-pinned] {
      top: var(--header, 2px);
      left: calc(100% + 10px);
      max-width: 100%;
      transform: none;
    }
  }
`.replaceAll("#beside", BESIDE);
