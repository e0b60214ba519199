// A key presses the control that names it in aria-keyshortcuts.

export function listenForShortcuts() {
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.matches("textarea, select, input[type=text]");
    if (typing || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const control = document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}" i]`);
    if (control instanceof HTMLElement) {
      event.preventDefault();
      control.click();
    }
  });
}
