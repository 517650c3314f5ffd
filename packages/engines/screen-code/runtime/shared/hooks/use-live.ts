import { useState } from "react";

/** A field's value, for what else on the page follows it. Until the field changes, it is the data's. */
export function useLive(initial: unknown) {
  const [changed, setChanged] = useState<{ value: unknown }>();
  return [changed ? changed.value : initial, (value: unknown) => setChanged({ value })] as const;
}
