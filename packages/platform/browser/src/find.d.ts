/** The path of Chrome, Chromium or Edge, if one is installed. */
export function findBrowser(): string | undefined;
/** Every one that is installed, the likeliest first. */
export function findBrowsers(): Generator<string, undefined>;
