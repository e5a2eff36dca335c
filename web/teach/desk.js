// What all the steps and tabs share: the assignment, and the address of the students' site.
import { readAssignment, USUAL_ASSIGNMENT } from "../classroom/assignment.js";
import { isLocal } from "../page/link.js";
import { siteAddress } from "./publish/address.js";

const KEYS = { assignment: "tromino-assignment", address: "tromino-site-address" };

/** It fires `change` when either changes, here or in another tab. */
export class Desk extends EventTarget {
  assignment = USUAL_ASSIGNMENT;
  /** As the teacher typed it. At first this site's own, if others can reach it. */
  address = isLocal() ? "" : new URL(".", location.href).href;
  /** False if the browser's storage failed, so that a reload would not bring these back. */
  isKept = true;

  constructor() {
    super();
    this.#load();
    addEventListener("storage", ({ key }) => {
      if (key === KEYS.assignment || key === KEYS.address) this.#load();
    });
  }

  /** Throws a TrominoError for one that is not valid. @param {unknown} given */
  setAssignment(given) {
    this.assignment = readAssignment(given);
    this.#withStorage(() => localStorage.setItem(KEYS.assignment, JSON.stringify(this.assignment)));
  }

  /** @param {string} address */
  setAddress(address) {
    this.address = address;
    this.#withStorage(() => localStorage.setItem(KEYS.address, address));
  }

  /** The folder of the students' page. */
  get site() {
    return siteAddress(this.address) ?? new URL(".", location.href);
  }

  #load() {
    this.#withStorage(() => {
      this.address = localStorage.getItem(KEYS.address) ?? this.address;
      this.assignment = readAssignment(localStorage.getItem(KEYS.assignment) ?? USUAL_ASSIGNMENT);
    });
  }

  /** Storage may be turned off or full, or hold what a newer version wrote. @param {() => void} action */
  #withStorage(action) {
    try {
      action();
      this.isKept = true;
    } catch {
      this.isKept = false;
    }
    this.dispatchEvent(new Event("change"));
  }
}
