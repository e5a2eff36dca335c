// It needs no theme, since the handout has none.
import { css } from "../styles/css.js";

export const taskStyles = css`
  .task {
    overflow-wrap: anywhere;
  }
  .task section {
    break-inside: avoid;
  }
  .task h2 {
    margin: 14px 0 0;
    font-size: 15px;
  }
  .task :is(p, table, figure) {
    margin: 6px 0 0;
    border-collapse: collapse;
  }
  .problem-text {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px 16px;
  }
  .problem-text > div {
    flex: 1 1 260px;
  }
  .task figure {
    width: 200px;
    font-size: 12px;
    text-align: center;
  }
  .task img {
    width: 170px;
    height: 170px;
    border-radius: 8px;
    background: #fff;
  }
  .sample {
    display: grid;
    grid-template-columns: minmax(90px, 1fr) minmax(0, 3fr);
    gap: 8px;
  }
  .task pre {
    margin: 2px 0 0;
    padding: 6px 8px;
    border-radius: 6px;
    overflow: auto;
    background: rgb(128 128 128 / 0.12);
    line-height: 1.3;
    tab-size: 4;
  }
  .task code {
    white-space: pre-wrap;
  }
  .task :is(th, td) {
    padding: 2px 0;
    border-bottom: 1px solid rgb(128 128 128 / 0.3);
    text-align: start;
  }
  .task :is(th, td):last-child {
    padding-left: 32px;
    text-align: end;
    white-space: nowrap;
  }
`;
