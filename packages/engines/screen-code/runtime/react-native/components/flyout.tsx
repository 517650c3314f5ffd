import { cloneElement, type ReactElement, type ReactNode, useState } from "react";
import { Dialog } from "./dialog";

/** A sheet that its button opens. */
export function Flyout({
  trigger,
  children,
  ...props
}: {
  trigger: ReactElement<{ onPress?: () => void }>;
  title?: string;
  "aria-label"?: string;
  children?: ReactNode;
}) {
  const [open, setOpen] = useState(false);
  return (
    <>
      {cloneElement(trigger, { onPress: () => setOpen(true) })}
      <Dialog {...props} side="bottom" open={open} onOpenChange={setOpen}>
        {children}
      </Dialog>
    </>
  );
}
