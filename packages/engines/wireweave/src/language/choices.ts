// The small vocabularies that a tool list needs. Nothing here may import the rest of the engine.

export const DEVICES = {
  "desktop-sm": [1280, 800],
  desktop: [1440, 900],
  "desktop-lg": [1920, 1080],
  "desktop-xl": [2560, 1440],
  ipad: [1024, 768],
  "ipad-portrait": [768, 1024],
  "ipad-pro": [1366, 1024],
  "ipad-pro-portrait": [1024, 1366],
  "iphone-se": [375, 667],
  iphone14: [390, 844],
  "iphone14-pro": [393, 852],
  "iphone14-pro-max": [430, 932],
  android: [360, 800],
  "android-lg": [412, 915],
  mobile: [375, 812],
  tablet: [768, 1024],
} as const;
export type Device = keyof typeof DEVICES;
export const DEVICE_NAMES = Object.keys(DEVICES) as Device[];

export const THEMES = ["light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

export const UX_CATEGORIES = [
  "accessibility",
  "usability",
  "form",
  "touch-target",
  "consistency",
  "navigation",
  "feedback",
  "content",
  "data-display",
  "interaction",
] as const;
export type UxCategory = (typeof UX_CATEGORIES)[number];

export const SEVERITIES = ["error", "warning", "info"] as const;
export type Severity = (typeof SEVERITIES)[number];

export const EXAMPLE_CATEGORIES = ["all", "basic", "layout", "navigation", "form", "dashboard"] as const;
export type ExampleCategory = (typeof EXAMPLE_CATEGORIES)[number];

export const LIMITS = { sourceBytes: 2 * 1024 * 1024, depth: 200, diagnostics: 100 } as const;
