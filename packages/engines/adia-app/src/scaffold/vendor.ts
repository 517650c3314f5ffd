import type { Files } from "./write.ts";

export const VENDOR = "vendor/adia";

let icons: string | undefined;

/** The kit as plain files that need no install, no bundler and no network. */
export async function vendorFiles(): Promise<Files> {
  const { iconScript, kitCss, kitNotices, kitScript } = await import("@core/adia-ui/browser");
  // It is slow to make, and always the same.
  icons ??= iconScript();
  return {
    [`${VENDOR}/kit.js`]: `import { installIconLoaders } from "./components.js";\nexport * from "./components.js";\n${icons}`,
    [`${VENDOR}/components.js`]: kitScript,
    [`${VENDOR}/kit.css`]: kitCss,
    [`${VENDOR}/LICENSES.txt`]: kitNotices,
  };
}
