// Holds back a session's actions until the tiler works.
import { TrominoError } from "../core/error.js";
import { ready } from "../core/ready.js";
import { startTiler } from "../core/tiler.js";

export class Startup {
  /** @type {"idle" | "loading" | "started" | "failed"} */
  state = "idle";
  /** @type {(() => void)[]} */
  #queue = [];
  #notify;
  #onFailure;

  /** @param {() => void} notify @param {(error: TrominoError) => void} onFailure */
  constructor(notify, onFailure) {
    this.#notify = notify;
    this.#onFailure = onFailure;
  }

  /** @param {() => void} action */
  run(action) {
    if (this.state === "idle") this.#start();
    if (this.state === "started") action();
    else if (this.state === "loading") this.#queue.push(action);
  }

  #start() {
    try {
      startTiler();
      this.state = "started";
    } catch (error) {
      if (!(error instanceof TrominoError)) throw error;
      if (error.code !== "wasm-not-ready") return this.#fail(error);
      this.state = "loading";
      ready().then(this.#catchUp, this.#fail);
    }
  }

  #catchUp = () => {
    this.state = "started";
    for (const action of this.#queue.splice(0)) action();
    this.#notify();
  };

  /** @param {TrominoError} error */
  #fail = (error) => {
    this.state = "failed";
    this.#onFailure(error);
  };
}
