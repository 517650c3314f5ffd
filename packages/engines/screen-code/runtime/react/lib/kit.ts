// Where shadcn/ui's components on Radix differ from those on Base UI.
import type { ReactElement } from "react";

/** The props that make an element the trigger of a menu, a popover or a tooltip. */
export const asTrigger = (element: ReactElement) => ({ asChild: true, children: element });

/** The props of an accordion in which several items may be open. */
export const severalOpen = { type: "multiple" } as const;

/** The props of a tab whose fields must stay while another tab shows. */
export const keptMounted = { forceMount: true } as const;
