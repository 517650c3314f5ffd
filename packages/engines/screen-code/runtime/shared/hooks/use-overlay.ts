import { type ReactNode, useEffect, useState } from "react";
import { rememberFocus } from "../lib/focus";

/** A dialog. `Given` is what it is opened with, such as a row. The focus returns to its control when it closes. */
export function useOverlay<Given extends unknown[] = []>(startsOpen = false) {
  const [isOpen, setOpen] = useState(startsOpen);
  const [opening, setOpening] = useState<{ given: Given; restoreFocus: () => void }>();

  useEffect(() => {
    if (!isOpen) opening?.restoreFocus();
  }, [isOpen, opening]);

  function open(...given: Given) {
    setOpening({ given, restoreFocus: rememberFocus() });
    setOpen(true);
  }
  return {
    open,
    close: () => setOpen(false),
    toggle: (...given: Given) => (isOpen ? setOpen(false) : open(...given)),
    props: { open: isOpen, onOpenChange: setOpen },
    /** Draws the dialog for what it was last opened with. */
    with: (draw: (...given: Given) => ReactNode) => (opening ? draw(...opening.given) : null),
  };
}
