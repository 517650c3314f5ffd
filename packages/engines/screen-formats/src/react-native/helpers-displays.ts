// The source of the texts, buttons and displays that exported screens use.

export const DISPLAY_HELPERS = {
  "components/text.tsx": `/** True inside a box of the primary colour. */
export const OnPrimary = createContext(false);

const ALIGN = { start: "auto", center: "center", end: "right" } as const;

interface Props extends TextProps {
  size?: keyof typeof fontSizes;
  align?: keyof typeof ALIGN;
  muted?: boolean;
  bold?: boolean;
  code?: boolean;
}

export function Paragraph({ size = "md", align = "start", muted, bold, code, style, ...props }: Props) {
  const color = useContext(OnPrimary) ? colors.onPrimary : muted ? colors.mutedText : colors.text;
  const look = { color, fontSize: fontSizes[size], lineHeight: fontSizes[size] * 1.4, textAlign: ALIGN[align] };
  return <Text style={[look, bold && styles.bold, code && styles.code, style]} {...props} />;
}

export function Heading({ level, ...props }: Props & { level: number }) {
  return <Paragraph role="heading" aria-level={level} bold {...props} />;
}

export function TextLink({ children, ...destination }: Destination & { children: ReactNode }) {
  return <Text role="link" style={styles.link} onPress={useDestination(destination)}>{children}</Text>;
}

const styles = StyleSheet.create({
  bold: { fontWeight: "600" },
  code: { fontFamily: Platform.OS === "ios" ? "Menlo" : "monospace" },
  link: { textDecorationLine: "underline" },
});`,

  "components/icon.tsx": `/** Characters stand in for Lucide's icons. To draw the real ones, use lucide-react-native here. */
const CHARACTERS: Record<string, string> = {
  "arrow-down": "↓", "arrow-left": "←", "arrow-right": "→", "arrow-up": "↑", bell: "🔔", calendar: "📅", camera: "📷", chart: "📊", check: "✓",
  "chevron-down": "▾", "chevron-left": "‹", "chevron-right": "›", "chevron-up": "▴", clock: "🕒", credit: "💳", download: "↓", ellipsis: "…",
  file: "📄", folder: "📁", globe: "🌐", heart: "♡", house: "⌂", image: "🖼", inbox: "📥", info: "ⓘ", lock: "🔒", mail: "✉", map: "📍", menu: "☰",
  message: "💬", minus: "−", more: "…", pause: "❚❚", paw: "🐾", pencil: "✎", phone: "✆", play: "▶", plus: "+", receipt: "🧾", search: "🔍",
  send: "➤", settings: "⚙", shopping: "🛒", star: "☆", store: "🏬", trash: "🗑", upload: "↑", user: "👤", users: "👥", x: "✕",
};

export function Icon({ name, size = 16, style }: { name: string; size?: number; style?: TextProps["style"] }) {
  const character = [name, ...name.split("-")].map((word) => CHARACTERS[word]).find(Boolean);
  return <Paragraph aria-hidden style={[{ fontSize: size, lineHeight: size * 1.25 }, style]}>{character ?? "○"}</Paragraph>;
}`,

  "components/button.tsx": `const LOOKS = {
  primary: { backgroundColor: colors.primary, borderColor: colors.primary, color: colors.onPrimary },
  danger: { backgroundColor: colors.danger, borderColor: colors.danger, color: colors.onPrimary },
  secondary: { backgroundColor: colors.secondary, borderColor: colors.secondary, color: colors.text },
  outline: { backgroundColor: colors.background, borderColor: colors.border, color: colors.text },
  ghost: { backgroundColor: "transparent", borderColor: "transparent", color: undefined },
};

interface Props extends Omit<PressableProps, "style"> {
  label?: string;
  icon?: string;
  variant?: keyof typeof LOOKS;
  small?: boolean;
  style?: ViewProps["style"];
}

export function Button({ label, icon, variant = "outline", small, style, ...props }: Props) {
  const { color, ...surface } = LOOKS[variant];
  const ink = color ? { color } : undefined;
  return (
    <Pressable role="button" style={({ pressed }) => [styles.button, surface, small && styles.small, !label && styles.square, (pressed || props.disabled) && styles.faint, style]} {...props}>
      {icon && <Icon name={icon} style={ink} />}
      {label && <Paragraph size="sm" bold style={[styles.label, ink]}>{label}</Paragraph>}
    </Pressable>
  );
}

const styles = StyleSheet.create({
  button: { flexDirection: "row", alignItems: "center", justifyContent: "center", gap: space(2), minHeight: space(11), maxWidth: "100%", paddingHorizontal: space(4), borderWidth: 1, borderRadius: radius },
  small: { minHeight: space(9), paddingHorizontal: space(3) },
  square: { minWidth: space(10), paddingHorizontal: 0 },
  faint: { opacity: 0.6 },
  label: { flexShrink: 1 },
});`,

  "components/avatar.tsx": `export function Avatar({ name, src, size = 40, style }: { name?: string; src?: string; size?: number; style?: ViewProps["style"] }) {
  const initials = name?.split(" ", 2).map((word) => [...word][0]).join("");
  return (
    <View role={name ? "img" : undefined} aria-label={name} style={[styles.avatar, { width: size, height: size }, style]}>
      {initials ? <Text style={[styles.initials, { fontSize: size * 0.38 }]}>{initials}</Text> : <Icon name="user" size={size / 2} />}
      {src && <Image source={{ uri: src }} style={StyleSheet.absoluteFill} />}
    </View>
  );
}

const styles = StyleSheet.create({
  avatar: { alignItems: "center", justifyContent: "center", overflow: "hidden", borderRadius: 999, backgroundColor: colors.secondary },
  initials: { color: colors.text, textTransform: "uppercase" },
});`,

  "components/picture.tsx": `export function Picture({ src, label, style }: { src?: string; label?: string; style?: ViewProps["style"] }) {
  return (
    <View role={label ? "img" : undefined} aria-label={label} style={[styles.frame, style]}>
      {src ? <Image source={{ uri: src }} style={StyleSheet.absoluteFill} /> : <Icon name="image" size={24} />}
    </View>
  );
}

/** Stands where a map or a video will go. */
export function Placeholder({ label, style }: { label?: string; style?: ViewProps["style"] }) {
  return <View style={[styles.frame, style]}><Text style={styles.label}>{label}</Text></View>;
}

const styles = StyleSheet.create({
  frame: { height: space(40), alignItems: "center", justifyContent: "center", overflow: "hidden", borderRadius: radius, backgroundColor: colors.muted },
  label: { color: colors.mutedText, textAlign: "center" },
});`,

  "components/badge.tsx": `export function Badge({ label, icon, tone = "neutral", style }: { label: string; icon?: string; tone?: Tone; style?: ViewProps["style"] }) {
  const { background, text: color } = tones[tone];
  return (
    <Row gap={1} style={[styles.badge, { backgroundColor: background }, style]}>
      {icon && <Icon name={icon} size={12} style={{ color }} />}
      <Paragraph size="xs" bold style={{ color }}>{label}</Paragraph>
    </Row>
  );
}

const styles = StyleSheet.create({
  badge: { paddingHorizontal: space(2), paddingVertical: space(0.5), borderRadius: 999 },
});`,

  "components/stat.tsx": `export function Stat({ label, value, change, hint, ...props }: BoxProps & { label: string; value: string; change?: string; hint?: string }) {
  return (
    <Stack gap={1} {...props}>
      <Paragraph size="sm" muted>{label}</Paragraph>
      <Paragraph size="2xl" bold>{value}</Paragraph>
      {change && <Paragraph size="xs">{change}</Paragraph>}
      {hint && <Paragraph size="xs" muted>{hint}</Paragraph>}
    </Stack>
  );
}`,

  "components/progress-bar.tsx": `export function ProgressBar({ label, "aria-label": name, value, caption, ...props }: BoxProps & { label?: string; value?: number; caption?: string }) {
  return (
    <Stack {...props}>
      {(label || caption) && (
        <Row justify="between">
          <Paragraph size="sm">{label}</Paragraph>
          <Paragraph size="sm" muted>{caption}</Paragraph>
        </Row>
      )}
      <View role="progressbar" aria-label={label ?? name ?? "Progress"} aria-valuenow={value} style={styles.track}>
        <View style={[styles.done, { width: \`\${value ?? 0}%\` }]} />
      </View>
    </Stack>
  );
}

const styles = StyleSheet.create({
  track: { height: space(2), overflow: "hidden", borderRadius: radius, backgroundColor: colors.secondary },
  done: { flex: 1, backgroundColor: colors.primary },
});`,

  "components/notice.tsx": `export function Notice({ tone = "neutral", title, dismissible, style, children }: ViewProps & { tone?: Tone; title?: string; dismissible?: boolean }) {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;

  const { background, text: color } = tones[tone];
  return (
    <Row role="alert" padding={3} style={[{ backgroundColor: background, borderRadius: radius }, style]}>
      <View style={styles.words}>
        {title && <Paragraph size="sm" bold style={{ color }}>{title}</Paragraph>}
        <Paragraph size="sm" style={{ color }}>{children}</Paragraph>
      </View>
      {dismissible && <Button icon="x" aria-label="Dismiss" variant="ghost" small onPress={() => setDismissed(true)} />}
    </Row>
  );
}

const styles = StyleSheet.create({ words: { flex: 1 } });`,

  "components/toast.tsx": `export function Toast({ onClose, children }: { onClose: () => void; children?: ReactNode }) {
  return (
    <Row role="status" padding={2} background="primary" style={styles.toast}>
      <Paragraph size="sm" style={styles.words}>{children}</Paragraph>
      <Button icon="x" aria-label="Dismiss" variant="ghost" small onPress={onClose} />
    </Row>
  );
}

const styles = StyleSheet.create({
  toast: { position: "absolute", right: space(4), bottom: insets.bottom + space(4), left: space(4), borderRadius: radius },
  words: { flex: 1, paddingLeft: space(2) },
});`,

  "components/divider.tsx": `export function Divider({ label, vertical, style }: { label?: string; vertical?: boolean; style?: ViewProps["style"] }) {
  if (vertical) return <View style={[styles.upright, style]} />;
  return (
    <Row gap={3} style={style}>
      <View style={styles.line} />
      {label && <><Paragraph size="sm" muted>{label}</Paragraph><View style={styles.line} /></>}
    </Row>
  );
}

const styles = StyleSheet.create({
  line: { flex: 1, height: 1, backgroundColor: colors.border },
  upright: { width: 1, alignSelf: "stretch", backgroundColor: colors.border },
});`,

  "components/pager.tsx": `export function Pager({ pages, ...props }: BoxProps & { pages: number }) {
  const [page, setPage] = useState(1);
  return (
    <Row role="navigation" aria-label="Pagination" justify="center" {...props}>
      <Button icon="chevron-left" aria-label="Previous page" disabled={page === 1} onPress={() => setPage(page - 1)} />
      <Paragraph size="sm">{page} of {pages}</Paragraph>
      <Button icon="chevron-right" aria-label="Next page" disabled={page === pages} onPress={() => setPage(page + 1)} />
    </Row>
  );
}`,

  "components/list.tsx": `export function List({ nested, style, ...props }: BoxProps & { nested?: boolean }) {
  const list = <Stack role="list" gap={1.5} style={style} {...props} />;
  return nested ? <View role="listitem" style={styles.nested}>{list}</View> : list;
}

export function ListItem({ mark, icon, children }: { mark?: string; icon?: string; children?: ReactNode }) {
  return (
    <Row role="listitem" align="start">
      {icon ? <Icon name={icon} /> : mark && <Paragraph aria-hidden>{mark}</Paragraph>}
      <Paragraph style={styles.words}>{children}</Paragraph>
    </Row>
  );
}

const styles = StyleSheet.create({ nested: { paddingLeft: space(5) }, words: { flex: 1 } });`,

  "components/table.tsx": `const Widths = createContext<readonly number[]>([]);

/** It scrolls sideways where its columns' widths do not fit. */
export function Table({ widths, style, ...props }: ViewProps & { widths: readonly number[] }) {
  return (
    <View style={style}>
      <ScrollView horizontal tabIndex={0} contentContainerStyle={styles.grow}>
        <Widths.Provider value={widths}><View role="table" style={styles.grow} {...props} /></Widths.Provider>
      </ScrollView>
    </View>
  );
}

const Width = createContext(0);

export function TableRow({ children }: { children?: ReactNode }) {
  const widths = useContext(Widths);
  return (
    <View role="row" style={styles.row}>
      {Children.map(children, (cell, index) => <Width.Provider value={widths[index] ?? 0}>{cell}</Width.Provider>)}
    </View>
  );
}

export function TableCell({ header, children }: { header?: boolean; children?: ReactNode }) {
  const width = useContext(Width);
  return (
    <Row role={header ? "columnheader" : "cell"} padding={2} style={{ width, flexGrow: width }}>
      {typeof children === "string" ? <Paragraph size="sm" bold={header} style={styles.words}>{children}</Paragraph> : children}
    </Row>
  );
}

const styles = StyleSheet.create({
  grow: { flexGrow: 1 },
  row: { flexDirection: "row", borderBottomWidth: 1, borderColor: colors.border },
  words: { flexShrink: 1 },
});`,

  "components/bar-chart.tsx": `interface Props extends BoxProps {
  label?: string;
  horizontal?: boolean;
  data: { labels: readonly string[]; series: readonly { name: string; values: readonly number[] }[] };
}

const colorAt = (index: number) => colors.series[index % colors.series.length];

export function BarChart({ label, horizontal, data: { labels, series }, style, ...props }: Props) {
  const top = Math.max(...series.flatMap(({ values }) => values)) || 1;
  return (
    <Stack role="figure" aria-label={label} style={[styles.chart, style]} {...props}>
      {label && <Paragraph size="sm" bold>{label}</Paragraph>}
      <View style={[styles.plot, !horizontal && styles.across]}>
        {labels.map((name, at) => (
          <View key={at} style={[styles.group, horizontal && styles.labelFirst]}>
            <View style={horizontal ? styles.lying : styles.standing}>
              {series.map(({ values }, index) => {
                const length = \`\${Math.max(0, ((values[at] ?? 0) / top) * 100)}%\` as const;
                return <View key={index} style={[styles.bar, { backgroundColor: colorAt(index) }, horizontal ? { width: length } : { height: length }]} />;
              })}
            </View>
            <Paragraph size="xs" muted numberOfLines={1} align={horizontal ? "start" : "center"} style={horizontal && styles.name}>{name}</Paragraph>
          </View>
        ))}
      </View>
      {series.length > 1 && (
        <Row justify="center" wrap gap={3}>
          {series.map(({ name }, index) => (
            <Paragraph key={index} size="xs"><Text aria-hidden style={{ color: colorAt(index) }}>■</Text> {name}</Paragraph>
          ))}
        </Row>
      )}
    </Stack>
  );
}

const styles = StyleSheet.create({
  chart: { height: space(52), minHeight: space(40) },
  plot: { flex: 1, gap: space(2) },
  across: { flexDirection: "row" },
  group: { flex: 1, gap: space(1) },
  labelFirst: { flexDirection: "row-reverse", alignItems: "center" },
  standing: { flex: 1, flexDirection: "row", alignItems: "flex-end", gap: 2 },
  lying: { flex: 1, alignSelf: "stretch", gap: 2 },
  bar: { flex: 1, borderRadius: 4 },
  name: { width: space(20) },
});`,
};
