export const UNISTYLES = `import { configureUnistyles, defaultThemes, type EoriaTheme } from '@eoria/core'

declare module 'react-native-unistyles' {
  export interface UnistylesThemes {
    light: EoriaTheme
    dark: EoriaTheme
  }
}

configureUnistyles({ themes: defaultThemes })
`;

export const literal = (text: string, quote = "'") =>
  quote + text.replace(/[\\'"]/g, "\\$&").replace(/[\r\n]/g, "") + quote;

export const babelConfig = (root: string) => `module.exports = function (api) {
  api.cache(true)
  return {
    presets: ['babel-preset-expo'],
    plugins: [
      ['react-native-unistyles/plugin', { root: ${literal(root)} }],
      // Worklets must stay last.
      'react-native-worklets/plugin',
    ],
  }
}
`;

/** The source with an import before all others, in the file's own quotes, semicolons and line endings. */
export function withFirstImport(source: string, specifier: string): string {
  const [, quote = "'", semicolon = ""] = /\b(?:from|import)\s*(["'])[^"'\n]*\1(;?)/.exec(source) ?? [];
  // A directive such as "use client" only counts at the very top.
  const top = /^\uFEFF?(#!.*\r?\n)?(["']use [\w ]+["'];?\r?\n)*/.exec(source)?.[0] ?? "";
  return `${top}import ${literal(specifier, quote)}${semicolon}${source.includes("\r\n") ? "\r\n" : "\n"}${source.slice(top.length)}`;
}
