import { css } from "../../styles/css.js";

export const styles = css`
  .marks li:not([class], [aria-current]) {
    border-style: dashed;
  }
  .marks li[aria-current] {
    border: 2px solid var(--text);
    color: var(--text);
    font-weight: 650;
  }
  .marks li.won {
    border: 0;
    background: var(--success);
    color: var(--surface);
  }
  .marks li.lost {
    border: 1px solid;
    color: var(--danger);
  }
  .review li {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 10px;
    margin-top: 8px;
    font-size: 14px;
  }
`;
