// Where shadcn/ui's components on Base UI differ from those on Radix.
import type { ReactElement } from "react";

/** The props that make an element the trigger of a menu, a popover or a tooltip. */
export const asTrigger = (element: ReactElement) => ({ render: element });

/** The props of an accordion in which several items may be open. */
export const severalOpen = { multiple: true };

/** The props of a tab whose fields must stay while another tab shows. */
export const keptMounted = { keepMounted: true };
