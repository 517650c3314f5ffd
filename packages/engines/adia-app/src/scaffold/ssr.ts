import { type Framework, KIT_PACKAGE, type Shell } from "../vocabulary.ts";
import type { Names } from "./names.ts";
import { STARTERS } from "./shells.ts";
import type { Files } from "./write.ts";

const MODULES = "@adia-ai/web-modules";
const WHY = "// The kit needs a DOM, so it loads only in the browser.";

const lines = (statements: string[], spaces: number) => statements.join(`\n${" ".repeat(spaces)}`);

interface Provider {
  file: string;
  use: string;
  source(styles: string[], scripts: string[]): string;
}

const loads = (scripts: string[]) => scripts.map((name) => `import("${name}");`);

const PROVIDERS: Record<Framework, Provider> = {
  next: {
    file: "app/providers/adia-provider.tsx",
    use: "Wrap the children of app/layout.tsx in `<AdiaProvider>`.",
    source: (styles, scripts) => `"use client";

${lines(styles, 0)}
import { type ReactNode, useEffect } from "react";

export function AdiaProvider({ children }: { children: ReactNode }) {
  useEffect(() => {
    ${lines([WHY, ...loads(scripts)], 4)}
  }, []);
  return <>{children}</>;
}
`,
  },
  nuxt: {
    file: "components/AdiaKit.client.vue",
    use: "Put `<AdiaKit />` in app.vue, and set `vue.compilerOptions.isCustomElement` in nuxt.config to accept the kit's tags.",
    source: (styles, scripts) => `<script setup>
${lines(styles, 0)}
import { onMounted } from "vue";

onMounted(() => {
  ${lines([WHY, ...loads(scripts)], 2)}
});
</script>

<template>
  <slot />
</template>
`,
  },
  sveltekit: {
    file: "src/lib/AdiaKit.svelte",
    use: "Put `<AdiaKit />` in src/routes/+layout.svelte.",
    source: (styles, scripts) => `<script>
  ${lines(styles, 2)}
  import { onMount } from "svelte";

  onMount(() => {
    ${lines([WHY, ...loads(scripts)], 4)}
  });
</script>
`,
  },
  astro: {
    file: "src/components/AdiaKit.astro",
    use: "Put `<AdiaKit />` in your layout.",
    source: (styles, scripts) => `---
${lines(styles, 0)}
---

<script>
  ${lines([WHY, ...scripts.map((name) => `import "${name}";`)], 2)}
</script>
`,
  },
};

export function ssrFiles({ title }: Names, framework: Framework, shell: Shell): { files: Files; install: string } {
  const { file, use, source } = PROVIDERS[framework];
  const packages = shell === "none" ? [KIT_PACKAGE] : [KIT_PACKAGE, MODULES];
  const scripts = shell === "none" ? [KIT_PACKAGE] : [KIT_PACKAGE, `${MODULES}/${shell === "admin" ? "shell" : shell}`];
  const install = `npm install ${packages.join(" ")}`;
  const readme = `# ${title}

- [ ] Copy ${file} into your ${framework} project.
- [ ] Run \`${install}\`.
- [ ] ${use}
- [ ] Give icons a local source with \`installIconLoaders\` from \`${KIT_PACKAGE}/core/icons\`, or the kit may fetch them from a CDN.
- [ ] Keep the framework's router: do not add \`router-ui\`.
- [ ] Set lists and objects as DOM properties, not as attributes.
- [ ] Run audit_structure on the project, and verify_surface on its dev server's URL.

Markup for a first page:

\`\`\`html
${STARTERS[shell](title).markup}
\`\`\`
`;
  return {
    files: {
      "README.md": readme,
      [file]: source(
        packages.map((name) => `import "${name}/css";`),
        scripts,
      ),
    },
    install,
  };
}
