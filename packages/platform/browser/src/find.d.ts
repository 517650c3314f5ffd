/** The path of Chrome, Chromium or Edge, if one is installed. */
export function findBrowser(): string | undefined;
