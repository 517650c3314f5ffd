import type { Rule } from "../rule.ts";

const NOUNS: Record<string, string> = {
  document: "page",
  stylesheet: "stylesheet",
  script: "script",
  image: "image",
  fetch: "request for",
  xhr: "request for",
};
export const WHO_AM_I =
  /\/(me|whoami|who-am-i|session|user|current[-_]?user|userinfo|profile|account|viewer)\/?$|\/auth\//i;

export const failedRequest: Rule = {
  name: "failed-request",
  group: "health",
  severity: "error",
  about:
    'The page, a script, a stylesheet, an image or data fails to load, or HTML comes in its place. A missing favicon passes, and so does a 401 or 403 from a "who am I" request.',
  fix: "Correct the address, or add what it asks for.",
  hear: ({ failures }) =>
    failures.flatMap(({ url, type, why, status = 0 }) => {
      const { pathname, port } = new URL(url);
      const isRefusal = status === 401 || status === 403;
      if (!NOUNS[type] || /favicon|apple-touch-icon/.test(pathname) || (isRefusal && WHO_AM_I.test(pathname)))
        return [];
      const fix = isRefusal
        ? "Give signIn or session in screen.config.json."
        : why === "ECONNREFUSED"
          ? `Start the server on port ${port}, or answer it with mocks in screen.config.json.`
          : undefined;
      // A server that is down is one cause, and so is a folder of pictures or a build that has moved.
      const build = /^(script|stylesheet)$/.test(type) && /^(\/[^/]+){2}(?=\/.*\/)/.exec(pathname)?.[0];
      const own = type === "image" ? pathname.replace(/[^/]*$/, "") : pathname.replace(/\d+/g, "0");
      const cause = why === "ECONNREFUSED" ? port : build || `${type} ${own}`;
      return { text: `The ${NOUNS[type]} ${pathname.slice(0, 100)} failed: ${why}.`, cause, fix };
    }),
  look: ({ boxes }) =>
    boxes.flatMap(({ element, isVisible }) => {
      const { localName, complete, naturalWidth, currentSrc, alt } = element as HTMLImageElement;
      const url = localName === "img" && isVisible && complete && naturalWidth === 0 && URL.parse(currentSrc);
      // A drawing may have no size of its own, and another host's picture may have been refused by us.
      if (!url || url.origin !== location.origin || /\.svg$/.test(url.pathname) || url.href === location.href)
        return [];
      const text = `The image ${url.pathname.slice(0, 100)}${alt ? ` ("${alt.slice(0, 50)}")` : ""} failed: it is no picture.`;
      return { element, text, cause: `image ${url.pathname.replace(/[^/]*$/, "")}` };
    }),
};
