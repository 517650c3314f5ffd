// How nodes look in the kit, for an app that is written with its elements.
export { iconFor } from "./icons.ts";
export { columnsOf, flexOf, flowOf, wrapsOnPhones } from "./write-layout.ts";
