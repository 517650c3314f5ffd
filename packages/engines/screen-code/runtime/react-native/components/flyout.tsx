import { cloneElement, type ReactElement, type ReactNode, useState } from "react";
import { Dialog } from "./dialog";

/** A sheet that its button opens. */
export function Flyout({
  trigger,
  title,
  children,
}: {
  trigger: ReactElement<{ onPress?: () => void }>;
  title?: string;
  children?: ReactNode;
}) {
  const [open, setOpen] = useState(false);
  return (
    <>
      {cloneElement(trigger, { onPress: () => setOpen(true) })}
      <Dialog title={title} side="bottom" open={open} onOpenChange={setOpen}>
        {children}
      </Dialog>
    </>
  );
}
