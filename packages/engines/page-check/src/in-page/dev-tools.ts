// A development server's own buttons and panels are no part of the app, and would cover its controls.

/** These may show an error, so they stay in sight, and only their own rule reads them. */
export const OVERLAYS = "nextjs-portal, next-route-announcer, vite-error-overlay, #screen-marks";
const PANELS =
  "astro-dev-toolbar, #nuxt-devtools-container, #__vue-devtools-container__, .tsqd-parent-container, .TanStackRouterDevtools, #tanstack_devtools";
const NEXT_BADGE = "#devtools-indicator, [data-nextjs-toast]";

export function hideDevTools(root: Document | ShadowRoot): void {
  const isNext = (root as ShadowRoot).host?.localName === "nextjs-portal";
  if (root !== document && !isNext) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`${isNext ? NEXT_BADGE : PANELS} { display: none !important }`);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
