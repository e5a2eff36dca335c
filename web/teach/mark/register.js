// The class as this page has it: a gradebook in which every change is stored, shown, and told to other tabs.
import { Gradebook } from "../../classroom/gradebook.js";
import { loadChanges, NAME, saveChange } from "./store.js";

/** @import { Edit } from "../../classroom/gradebook.js" */
/** @import { Saved } from "../../classroom/saved-marks.js" */
/** @import { About, Change } from "./store.js" */

/** `randomUUID` needs https, which a lab's network lacks. */
export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** It fires `change`, and `clear` when this tab or another clears it. */
export class Register extends EventTarget {
  book = new Gradebook();
  /** @type {About} */
  about = { name: "" };
  isLoaded = false;
  /** True once something could not be stored, until the marks are saved as a file. */
  isAtRisk = false;
  #tabs = new BroadcastChannel(NAME);
  loaded = this.#load();

  async #load() {
    this.#tabs.onmessage = ({ data }) => this.#apply(data);
    // On a failure, the first change will show that nothing can be stored.
    for (const change of await loadChanges().catch(() => [])) this.#apply(change);
    this.isLoaded = true;
    this.notify();
  }

  notify = () => this.dispatchEvent(new Event("change"));

  /** @param {Change} change */
  #apply(change) {
    const { entries, edits } = this.book;
    if ("entry" in change) entries.set(change.entry.page, change.entry);
    if ("edit" in change) edits.set(change.edit.id, change.edit);
    if ("about" in change) this.about = change.about;
    if ("removedEntry" in change) entries.delete(change.removedEntry);
    if ("removedEdit" in change) edits.delete(change.removedEdit);
    if ("cleared" in change) {
      Object.assign(this, { book: new Gradebook(), about: { name: "" }, isAtRisk: false });
      this.dispatchEvent(new Event("clear"));
    }
    this.notify();
  }

  /** @param {Change} change */
  record(change) {
    this.#apply(change);
    this.#tabs.postMessage(change);
    saveChange(change).catch(() => {
      this.isAtRisk = this.book.entries.size > 0;
      this.notify();
    });
  }

  /** An edit with the id of an earlier one takes its place, as each key of a comment does. @param {Omit<Edit, "at" | "digest">} edit */
  edit(edit) {
    const [latest] = this.book.historyOf(edit.page, edit.field);
    // Another computer's clock may be ahead.
    const at = Math.max(Date.now(), (latest?.at ?? 0) + 1);
    this.record({
      edit: { ...edit, at, digest: this.book.entries.get(edit.page)?.result?.digest },
    });
  }

  /** @param {string} page @param {boolean} isRemoved */
  setRemoved(page, isRemoved) {
    this.edit({ id: newId(), page, field: "removed", value: isRemoved ? "yes" : "" });
  }

  /** @param {Saved} saved */
  merge(saved) {
    this.book.merge(saved);
    for (const entry of this.book.entries.values()) this.record({ entry });
    for (const edit of this.book.edits.values()) this.record({ edit });
  }
}
