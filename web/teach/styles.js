// The page's style sheet: what the steps share, and then each step's own.
import { css } from "../view/styles/css.js";
import { taskStyles } from "../view/task/styles.js";
import { markStyles } from "./mark/styles.js";
import { returnStyles } from "./return/styles.js";
import { setStyles } from "./set/styles.js";

const shared = css`
  html {
    --dialog: 52rem;
  }
  #language {
    margin-left: auto;
  }
  .actions:empty {
    display: none;
  }
  main {
    max-width: 1100px;
    margin: auto;
    padding: 14px 20px;
  }
  .cards,
  .menus,
  .weights {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--column)), 1fr));
  }
  .cards {
    --column: 400px;
    align-items: start;
    gap: 14px;
  }
  .menus {
    --column: 130px;
    align-items: end;
    gap: 10px;
  }
  .card {
    padding: 16px;
  }
  .card,
  dialog {
    overflow-wrap: anywhere;
  }
  .card .stack {
    gap: 8px;
  }
  progress {
    flex: 1 1 60px;
    min-width: 0;
  }
  .roster-names {
    max-height: 7em;
    overflow: auto;
    white-space: pre-line;
  }

  @media (max-width: 859px) {
    header,
    main {
      padding-inline: 10px;
    }
    nav {
      --tab-padding: 4px;
      order: 1;
      flex-basis: 100%;
      justify-content: space-between;
    }
    nav a {
      min-height: 42px;
      font-size: 13px;
    }
    .actions {
      order: 2;
      padding: 6px 0;
    }
  }
`;

export const styles = shared + setStyles + taskStyles + markStyles + returnStyles;
