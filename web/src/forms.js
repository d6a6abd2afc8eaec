// Makes forms work in a sandboxed frame, where a browser may send no submit event.

/**
 * Sends a submit event when a form's button is clicked.
 * Enter in a field clicks the form's button, so this covers the keyboard too.
 * @param {HTMLElement} root
 */
export function submitFormsByScript(root) {
  root.addEventListener("click", (event) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (event.defaultPrevented || button?.type !== "submit" || !button.form) return;
    event.preventDefault();
    if (!button.form.reportValidity()) return;
    const options = { bubbles: true, cancelable: true, submitter: button };
    button.form.dispatchEvent(new SubmitEvent("submit", options));
  });
}
