import { useState } from "react";

/** Whether something shows. In a list it does so for each item by itself. */
export function useShown(atFirst: boolean) {
  const [shown, setShown] = useState(new Map<unknown, boolean>());
  const isShown = (item?: unknown) => shown.get(item) ?? atFirst;
  const set = (item: unknown, value: boolean) => setShown((old) => new Map(old).set(item, value));
  return {
    isShown,
    open: (item?: unknown) => set(item, true),
    close: (item?: unknown) => set(item, false),
    toggle: (item?: unknown) => set(item, !isShown(item)),
  };
}
