import { css } from "../../view/styles/css.js";

export const returnStyles = css`
  .return + .return {
    padding-top: 14px;
    border-top: 1px solid var(--border);
  }
  .return ul.note {
    padding-left: 18px;
    list-style: disc;
  }
  .return details {
    padding: 0 10px;
    border: 1px solid var(--border);
    border-radius: 8px;
    font-size: 14px;
  }
  .return .pressing {
    border-left: 4px solid var(--tile-2);
  }
  .return summary {
    padding: 7px 0;
  }
  .return summary b {
    float: right;
    margin-left: 10px;
  }
  .return details ul {
    margin-bottom: 8px;
  }
`;
