export const FRAMEWORK_PACKAGES = { next: "next", nuxt: "nuxt", sveltekit: "@sveltejs/kit", astro: "astro" } as const;
export const FRAMEWORKS = ["next", "nuxt", "sveltekit", "astro"] as const;
export const SHELLS = ["none", "admin", "chat", "editor", "simple"] as const;
export const KIT_PACKAGE = "@adia-ai/web-components";

export type Framework = (typeof FRAMEWORKS)[number];
export type Shell = (typeof SHELLS)[number];
