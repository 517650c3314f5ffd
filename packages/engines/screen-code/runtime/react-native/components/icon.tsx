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

interface Props extends TextProps {
  name: string;
  size?: number;
  muted?: boolean;
}

export function Icon({ name, size = 16, style, ...props }: Props) {
  const character = [name, ...name.split("-")].map((word) => CHARACTERS[word]).find(Boolean);
  return (
    <Paragraph
      {...(props["aria-label"] ? { role: "img" } : { "aria-hidden": true })}
      style={[{ fontSize: size, lineHeight: size * 1.25 }, style]}
      {...props}
    >
      {character ?? "○"}
    </Paragraph>
  );
}
