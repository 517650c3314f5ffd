import { showError, showMessage } from "./messages";

/** Awaits what a control does, once at a time, and shows its error if it fails. It gives that error. */
export async function runAt(control: Element, work: () => unknown): Promise<unknown> {
  if (control.ariaBusy === "true") return undefined;
  control.ariaBusy = "true";
  showMessage();
  try {
    await work();
    return undefined;
  } catch (error) {
    showError(error);
    return error;
  } finally {
    control.ariaBusy = null;
  }
}
