import type { TextProps } from "react-native";
import { Paragraph } from "./text";

/** Characters stand in for Lucide's icons. To draw the real ones, use lucide-react-native here. */
const CHARACTERS: Record<string, string> = {
  "arrow-down": "↓",
  "arrow-left": "←",
  "arrow-right": "→",
  "arrow-up": "↑",
  bell: "🔔",
  calendar: "📅",
  camera: "📷",
  chart: "📊",
  check: "✓",
  "chevron-down": "▾",
  "chevron-left": "‹",
  "chevron-right": "›",
  "chevron-up": "▴",
  clock: "🕒",
  credit: "💳",
  download: "↓",
  ellipsis: "…",
  file: "📄",
  folder: "📁",
  globe: "🌐",
  heart: "♡",
  house: "⌂",
  image: "🖼",
  inbox: "📥",
  info: "ⓘ",
  lock: "🔒",
  mail: "✉",
  map: "📍",
  menu: "☰",
  message: "💬",
  minus: "−",
  more: "…",
  pause: "❚❚",
  paw: "🐾",
  pencil: "✎",
  phone: "✆",
  play: "▶",
  plus: "+",
  receipt: "🧾",
  search: "🔍",
  send: "➤",
  settings: "⚙",
  shopping: "🛒",
  star: "☆",
  store: "🏬",
  trash: "🗑",
  upload: "↑",
  user: "👤",
  users: "👥",
  x: "✕",
};

export function Icon({ name, size = 16, style }: { name: string; size?: number; style?: TextProps["style"] }) {
  const character = [name, ...name.split("-")].map((word) => CHARACTERS[word]).find(Boolean);
  return (
    <Paragraph aria-hidden style={[{ fontSize: size, lineHeight: size * 1.25 }, style]}>
      {character ?? "○"}
    </Paragraph>
  );
}
