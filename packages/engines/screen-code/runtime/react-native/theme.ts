export const colors = {
  background: "#ffffff",
  text: "#0a0a0a",
  mutedText: "#666666",
  muted: "#f5f5f5",
  secondary: "#ebebeb",
  primary: "#171717",
  onPrimary: "#fafafa",
  border: "#e0e0e0",
  danger: "#c10007",
  backdrop: "#00000080",
  highlight: "#8080801f",
  series: ["#171717", "#737373", "#c4c4c4", "#404040", "#a1a1a1"],
};

export const tones = {
  neutral: { background: colors.secondary, text: colors.text },
  primary: { background: colors.primary, text: colors.onPrimary },
  info: { background: "#dff2fe", text: "#024a70" },
  success: { background: "#d0fae5", text: "#004f3b" },
  warning: { background: "#fef3c6", text: "#7b3306" },
  danger: { background: "#ffe2e2", text: "#82181a" },
};

export type Tone = keyof typeof tones;

export const fontSizes = { xs: 12, sm: 14, md: 16, lg: 18, xl: 20, "2xl": 24, "3xl": 30 };

export const radius = 10;

export const space = (steps: number) => steps * 4;

/** From this width, a sidebar stands beside the content. */
export const wideWidth = 768;
