import { css } from "../../styles/css.js";

export const styles = css`
  .sides {
    margin-bottom: 10px;
  }
  [data-layout="no-studio"] .main {
    display: none;
  }
  [data-layout="no-studio"] p {
    margin-bottom: 10px;
  }
`;
