/**
 * The second half of a double click, and the repeats of a held Enter, were meant for the button
 * that was first pressed. If that press put another button there, or another label, they are
 * dropped.
 * @param {HTMLElement} root
 */
export function guardRepeats(root) {
  /** @type {{ button: Element | null, label: string | null | undefined } | undefined} */
  let first;
  let keyIsHeld = false;
  /** @param {MouseEvent} event */
  function check(event) {
    const button = /** @type {Element} */ (event.target).closest("button");
    const label = button?.getAttribute("aria-label") ?? button?.textContent;
    const repeated = event.detail === 0 ? keyIsHeld : event.detail > 1;
    if (!repeated) first = { button, label };
    else if (button !== first?.button || label !== first?.label) event.stopPropagation();
  }
  root.addEventListener("keydown", (event) => (keyIsHeld = event.repeat), true);
  root.addEventListener("keyup", () => (keyIsHeld = false), true);
  root.addEventListener("click", check, true);
}
