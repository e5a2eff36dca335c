// The code editor, and the marks on its lines.
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, Compartment, EditorState, Transaction } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  keymap,
  lineNumbers,
  placeholder,
  WidgetType,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { h } from "../../../dom.js";

/** @import { Language } from "../../../../sandbox/contract.js" */
/**
 * @typedef {object} LineMark
 * @property {number} line
 * @property {"lit" | "hint" | "suspect" | "error"} kind
 * @property {string} [text] A suspect's label, or an error's message.
 */

const FROM_MODEL = Annotation.define();
/** Each is made once, so that new marks do not make the text be parsed again. */
const GRAMMARS = { c: cpp(), cpp: cpp(), python: python() };
const HIGHLIGHTS = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], class: "code-keyword" },
  { tag: [tags.string, tags.character, tags.number], class: "success" },
  { tag: tags.comment, class: "muted" },
]);

class Message extends WidgetType {
  /** @param {string} text */
  constructor(text) {
    super();
    this.text = text;
  }

  /** @param {Message} other */
  eq(other) {
    return other.text === this.text;
  }

  toDOM() {
    return h("div", { class: "line-message" }, this.text);
  }
}

/** @param {import("@codemirror/state").Text} doc @param {LineMark[]} marks */
function decorate(doc, marks) {
  const ranges = marks.flatMap(({ line, kind, text = "" }) => {
    if (!(line >= 1 && line <= doc.lines)) return [];
    const { from, to } = doc.line(line);
    const attributes = kind === "suspect" ? { "data-label": text } : undefined;
    const mark = Decoration.line({ class: `line-${kind}`, attributes }).range(from);
    if (kind !== "error") return mark;
    return [mark, Decoration.widget({ widget: new Message(text), block: true, side: 1 }).range(to)];
  });
  return EditorView.decorations.of(Decoration.set(ranges, true));
}

/** It outlives the views that show it, and so does what Undo can bring back. */
export class Editor {
  /** Set by the view that shows it. */
  onRun = () => {};
  #source = "";
  #settings = new Compartment();
  /** What `#settings` was made from. */
  #shown = "";
  #extensions;
  #view;

  /** @param {ShadowRoot} root @param {(source: string, isNew: boolean) => void} onType */
  constructor(root, onType) {
    this.#extensions = [
      lineNumbers(),
      history(),
      indentOnInput(),
      indentUnit.of("    "),
      bracketMatching(),
      syntaxHighlighting(HIGHLIGHTS),
      // Tab is left to move the focus.
      keymap.of([
        { key: "Mod-Enter", run: () => (this.onRun(), true) },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      // The element opens a dropped file, in any encoding.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, transactions, changes, state, startState }) => {
        if (!docChanged || transactions.some((each) => each.annotation(FROM_MODEL))) return;
        let removed = 0;
        changes.iterChangedRanges((from, to) => (removed += to - from));
        const pasted = transactions.some((each) => each.isUserEvent("input.paste"));
        this.#source = state.doc.toString();
        onType(this.#source, removed === startState.doc.length && (pasted || removed > 1));
      }),
      this.#settings.of([]),
    ];
    this.#view = new EditorView({ root, extensions: this.#extensions });
    this.element = this.#view.dom;
    // Neither the player nor the host may take what is typed for a shortcut.
    for (const type of ["keydown", "keypress", "keyup"])
      this.element.addEventListener(type, (event) => event.stopPropagation());
  }

  /** @param {{ source: string, language: Language, label: string, hint: string, marks: LineMark[] }} state */
  show({ source, language, label, hint, marks }) {
    const view = this.#view;
    if (source !== this.#source) {
      this.#source = source;
      this.#shown = "";
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: source },
        selection: { anchor: 0 },
        annotations: [
          FROM_MODEL.of(true),
          isolateHistory.of("full"),
          // Or Ctrl+Z would take a restored draft back to nothing.
          Transaction.addToHistory.of(view.state.doc.length > 0),
        ],
      });
      view.scrollDOM.scrollTo(0, 0);
    }
    const wanted = JSON.stringify([language, label, hint, marks]);
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    const settings = [
      GRAMMARS[language],
      attributes,
      placeholder(hint),
      decorate(view.state.doc, marks),
    ];
    view.dispatch({ effects: this.#settings.reconfigure(settings) });
  }

  /**
   * Scrolls the editor, and never the page, to a line.
   * @param {number} line
   * @param {number} [other] Shown too, if both fit.
   */
  reveal(line, other = line) {
    const view = this.#view;
    const { scrollDOM } = view;
    /** @param {number} number */
    const blockOf = (number) => view.lineBlockAt(this.#startOf(number));
    view.requestMeasure({
      key: this,
      read() {
        const { scrollTop, clientHeight } = scrollDOM;
        const [a, b] = [blockOf(line), blockOf(other)];
        const both = { top: Math.min(a.top, b.top), bottom: Math.max(a.bottom, b.bottom) };
        const { top, bottom } = both.bottom - both.top < clientHeight - 20 ? both : a;
        const shows = top >= scrollTop && bottom + 10 <= scrollTop + clientHeight;
        return shows ? undefined : (top + bottom - clientHeight) / 2;
      },
      // At the end of this measure, CodeMirror undoes any scrolling if a message has changed the height.
      write: (top) => top !== undefined && queueMicrotask(() => scrollDOM.scrollTo({ top })),
    });
  }

  /** Puts the cursor on a line. @param {number} line */
  goTo(line) {
    const anchor = this.#startOf(line);
    const effects = EditorView.scrollIntoView(anchor, { yMargin: 60 });
    this.#view.dispatch({ selection: { anchor }, effects });
    this.focus();
  }

  /** Empties it, and leaves nothing for Undo to bring back. */
  clear() {
    this.#source = this.#shown = "";
    this.#view.setState(EditorState.create({ extensions: this.#extensions }));
  }

  focus() {
    this.#view.focus();
  }

  /** @param {number} line */
  #startOf(line) {
    const { doc } = this.#view.state;
    return doc.line(Math.max(1, Math.min(line, doc.lines))).from;
  }
}
