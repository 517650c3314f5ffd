import { cloneElement, type ReactElement, useState } from "react";
import { Platform } from "react-native";
import { useDestination } from "../hooks/use-destination";
import { Dialog } from "./dialog";
import type { Item } from "./item";
import { Nav } from "./nav";

const FADE_MS = 350;

/** Commands in a sheet that its button opens. It awaits the one that is chosen, and takes no other meanwhile. */
export function Menu({
  items,
  children,
  ...props
}: {
  items: readonly Item[];
  "aria-label"?: string;
  children: ReactElement<{ onPress?: () => void; "aria-busy"?: boolean }>;
}) {
  const [open, setOpen] = useState(false);
  const { isBusy, follow } = useDestination();

  function closing({ to, href, onPress, ...item }: Item): Item {
    if (item.items) return { ...item, items: item.items.map(closing) };
    return {
      ...item,
      onPress() {
        setOpen(false);
        // iOS shows one modal at a time, and the command may open another.
        setTimeout(() => follow({ to, href, onPress }), Platform.OS === "ios" ? FADE_MS : 0);
      },
    };
  }

  return (
    <>
      {cloneElement(children, { "aria-busy": isBusy, onPress: () => setOpen(!isBusy) })}
      <Dialog {...props} side="bottom" open={open} onOpenChange={setOpen}>
        <Nav variant="column" items={items.map(closing)} />
      </Dialog>
    </>
  );
}
