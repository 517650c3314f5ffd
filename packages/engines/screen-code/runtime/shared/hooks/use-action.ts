import { useRef, useState } from "react";
import { showError, showMessage } from "../lib/messages";

/** What a control does. If it gives a promise, the control is busy until that settles. */
export type Work = () => unknown;

/** Runs one piece of work at a time, and shows its error if it fails. */
export function useAction() {
  const [isBusy, setBusy] = useState(false);
  const isRunning = useRef(false);

  async function run(work?: Work) {
    if (isRunning.current || !work) return;
    isRunning.current = true;
    showMessage();
    try {
      const result = work();
      setBusy(result instanceof Promise);
      await result;
    } catch (error) {
      showError(error);
    } finally {
      isRunning.current = false;
      setBusy(false);
    }
  }
  return { isBusy, run };
}
