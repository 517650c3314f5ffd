import names from "../generated/icons.js";

/** The Phosphor icons that the kit draws. */
export const iconNames: ReadonlySet<string> = new Set(names);
