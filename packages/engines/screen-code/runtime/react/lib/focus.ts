/** Gives a function that puts the focus back where it is now. A menu closes, so its button stands in for it. */
export function rememberFocus() {
  const focused = document.activeElement;
  const menuButton = focused?.closest("[role=menu]")?.getAttribute("aria-labelledby");
  const control = menuButton ? document.getElementById(menuButton) : focused;
  return () => void (control instanceof HTMLElement && control.focus());
}
