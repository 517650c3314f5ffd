// The source of the theme, the navigation and the boxes that exported screens use. Imports are added when a file is written.

export const LAYOUT_HELPERS = {
  "theme.ts": `export const colors = {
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

/** Room for the system's bars. With react-native-safe-area-context, use its insets instead. */
export const insets = {
  top: Platform.OS === "ios" ? 54 : Platform.OS === "android" ? (StatusBar.currentHeight ?? 0) : 0,
  bottom: Platform.OS === "web" ? 0 : 24,
};`,

  "navigation.ts": `export interface Navigation {
  navigate: (route: Route) => void;
  back: () => void;
}

/** Provide your router's functions here. */
export const NavigationContext = createContext<Navigation>({
  navigate: (route) => console.warn("No NavigationContext leads to " + route),
  back: () => console.warn("No NavigationContext leads back"),
});

export const useNavigation = () => useContext(NavigationContext);

export interface Destination {
  /** A route, or an address for the system to open. */
  href?: string;
  onPress?: () => void;
}

export function useDestination({ href, onPress }: Destination) {
  const { navigate } = useNavigation();
  const route = Object.values(routes).find((each) => each === href);
  if (route) return () => navigate(route);
  return href ? () => void Linking.openURL(href).catch(console.warn) : onPress;
}`,

  "components/touchable.tsx": `export function Touchable({ href, onPress, ...props }: Destination & Omit<PressableProps, "onPress">) {
  return <Pressable role={href ? "link" : "button"} onPress={useDestination({ href, onPress })} {...props} />;
}`,

  "components/layout.tsx": `const ALIGN = { start: "flex-start", center: "center", end: "flex-end", stretch: "stretch" } as const;
const JUSTIFY = { start: "flex-start", center: "center", end: "flex-end", between: "space-between", around: "space-around" } as const;

export interface BoxProps extends ViewProps {
  /** In the theme's steps, as is padding. */
  gap?: number;
  padding?: number;
  align?: keyof typeof ALIGN;
  justify?: keyof typeof JUSTIFY;
  background?: "muted" | "primary" | "secondary";
  border?: boolean;
}

interface RowProps extends BoxProps {
  wrap?: boolean;
  scroll?: boolean;
}

export function Stack({ gap = 2, padding = 0, align, justify, background, border, style, ...props }: BoxProps) {
  const flow = {
    gap: space(gap),
    padding: padding ? space(padding) : undefined,
    alignItems: align && ALIGN[align],
    justifyContent: justify && JUSTIFY[justify],
  };
  const box = <View style={[flow, border && styles.border, background && { backgroundColor: colors[background] }, style]} {...props} />;
  return background ? <OnPrimary.Provider value={background === "primary"}>{box}</OnPrimary.Provider> : box;
}

export function Row({ wrap, scroll, style, ...props }: RowProps) {
  if (!scroll) return <Stack align="center" style={[styles.row, wrap && styles.wrap, style]} {...props} />;
  return (
    <View style={style}>
      <ScrollView horizontal tabIndex={0}><Stack align="center" style={styles.row} {...props} /></ScrollView>
    </View>
  );
}

export function Card({ background, style, ...props }: BoxProps) {
  return (
    <OnPrimary.Provider value={false}>
      <Stack gap={3} padding={4} border background={background} style={[!background && styles.paper, style]} {...props} />
    </OnPrimary.Provider>
  );
}

export function Screen({ style, ...props }: BoxProps) {
  return <Stack gap={0} style={[styles.screen, !props.background && styles.paper, style]} {...props} />;
}

export function Header({ style, ...props }: RowProps) {
  return <Row role="banner" gap={4} style={[styles.header, style]} {...props} />;
}

export function Footer({ style, ...props }: RowProps) {
  return <Row role="contentinfo" gap={4} padding={4} style={[styles.footer, style]} {...props} />;
}

export function Main({ style, ...props }: BoxProps) {
  return (
    <ScrollView role="main" tabIndex={0} style={styles.main} contentContainerStyle={styles.grow} keyboardShouldPersistTaps="handled" automaticallyAdjustKeyboardInsets>
      <Stack gap={4} padding={4} style={[styles.grow, style]} {...props} />
    </ScrollView>
  );
}

const styles = StyleSheet.create({
  row: { flexDirection: "row" },
  wrap: { flexWrap: "wrap" },
  grow: { flexGrow: 1 },
  border: { borderWidth: 1, borderColor: colors.border, borderRadius: radius },
  paper: { backgroundColor: colors.background },
  screen: { flex: 1, paddingTop: insets.top, paddingBottom: insets.bottom },
  header: { minHeight: space(14), paddingHorizontal: space(4), paddingVertical: space(2), borderBottomWidth: 1, borderColor: colors.border },
  footer: { borderTopWidth: 1, borderColor: colors.border },
  main: { flex: 1 },
});`,

  "components/grid.tsx": `interface Props extends ViewProps {
  columns: number;
  /** With less room than this for each, there are fewer columns. */
  minWidth?: number;
  gap: number;
}

export function Grid({ columns, minWidth = 0, gap, children, ...props }: Props) {
  const [width, setWidth] = useState(0);
  const fitting = Math.floor((width + space(gap)) / (minWidth + space(gap)));
  const count = minWidth ? Math.max(1, Math.min(columns, fitting)) : columns;
  const cell = { width: \`\${100 / count - 0.001}%\`, padding: space(gap) / 2, flexDirection: "row" } as const;
  return (
    <View onLayout={({ nativeEvent }) => setWidth(nativeEvent.layout.width)} {...props}>
      <View style={[styles.cells, { margin: -cell.padding }]}>
        {Children.map(children, (child) => <View style={cell}><View style={styles.cell}>{child}</View></View>)}
      </View>
    </View>
  );
}

const styles = StyleSheet.create({
  cells: { flexDirection: "row", flexWrap: "wrap" },
  cell: { flex: 1 },
});`,

  "components/dialog.tsx": `interface Props {
  title?: string;
  /** With a side, it is a drawer. */
  side?: "left" | "right" | "top" | "bottom";
  open: boolean;
  onOpenChange: (open: boolean) => void;
  children?: ReactNode;
}

export function Dialog({ title, side, open, onOpenChange, children }: Props) {
  const close = () => onOpenChange(false);
  return (
    <Modal visible={open} transparent animationType="fade" aria-label={title ?? "Dialog"} onRequestClose={close}>
      <View style={[styles.backdrop, !side && styles.centered]}>
        <Pressable accessible={false} tabIndex={-1} style={StyleSheet.absoluteFill} onPress={close} />
        <Card style={side ? styles[side] : styles.modal}>
          <Row justify={title ? "between" : "end"}>
            {title && <Heading level={2} size="lg" style={styles.title}>{title}</Heading>}
            <Button icon="x" aria-label="Close" variant="ghost" small onPress={close} />
          </Row>
          <ScrollView keyboardShouldPersistTaps="handled"><Stack gap={4}>{children}</Stack></ScrollView>
        </Card>
      </View>
    </Modal>
  );
}

const drawer = { flex: 1, width: "80%", maxWidth: 360, paddingTop: insets.top + space(4) } as const;

const styles = StyleSheet.create({
  backdrop: { flex: 1, backgroundColor: colors.backdrop },
  centered: { alignItems: "center", justifyContent: "center", padding: space(4) },
  title: { flexShrink: 1 },
  modal: { width: "100%", maxWidth: 480, maxHeight: "90%" },
  left: drawer,
  right: { ...drawer, alignSelf: "flex-end" },
  top: { maxHeight: "80%", paddingTop: insets.top + space(4) },
  bottom: { maxHeight: "80%", marginTop: "auto", paddingBottom: insets.bottom + space(4) },
});`,

  "components/side-panel.tsx": `interface Props extends BoxProps {
  open: boolean;
  onOpenChange: (open: boolean) => void;
}

const useIsWide = () => useWindowDimensions().width >= wideWidth;

/** A column on a wide screen, and a drawer on a narrow one. */
export function SidePanel({ open, onOpenChange, style, ...props }: Props) {
  if (!useIsWide()) return <Dialog title="Menu" side="left" open={open} onOpenChange={onOpenChange}>{props.children}</Dialog>;
  return (
    <View role="complementary" style={[styles.panel, style]}>
      <ScrollView><Stack gap={3} padding={4} {...props} /></ScrollView>
    </View>
  );
}

export function SidePanelButton({ onPress }: { onPress: () => void }) {
  return useIsWide() ? null : <Button icon="menu" aria-label="Open menu" variant="ghost" style={styles.button} onPress={onPress} />;
}

const styles = StyleSheet.create({
  panel: { width: space(60), borderRightWidth: 1, borderColor: colors.border },
  button: { alignSelf: "flex-start", marginHorizontal: -space(2) },
});`,

  "components/tabs.tsx": `/** Each child is the content of one label. */
export function Tabs({ labels, initial = 0, children, ...props }: BoxProps & { labels: readonly string[]; initial?: number }) {
  const [active, setActive] = useState(initial);
  return (
    <Stack gap={4} {...props}>
      <ScrollView horizontal role="tablist" style={styles.list}>
        {labels.map((label, index) => (
          <Pressable key={index} role="tab" aria-selected={index === active} style={[styles.tab, index === active && styles.active]} onPress={() => setActive(index)}>
            <Paragraph size="sm" bold={index === active} muted={index !== active}>{label}</Paragraph>
          </Pressable>
        ))}
      </ScrollView>
      {Children.map(children, (child, index) => <View role="tabpanel" style={index !== active && styles.hidden}>{child}</View>)}
    </Stack>
  );
}

const styles = StyleSheet.create({
  list: { flexGrow: 0, borderBottomWidth: 1, borderColor: colors.border },
  tab: { padding: space(3), borderBottomWidth: 2, borderColor: "transparent" },
  active: { borderColor: colors.primary },
  hidden: { display: "none" },
});`,

  "components/fold.tsx": `export function Fold({ title, startsOpen = false, children }: { title: string; startsOpen?: boolean; children?: ReactNode }) {
  const [open, setOpen] = useState(startsOpen);
  return (
    <View>
      <Pressable role="button" aria-expanded={open} style={styles.head} onPress={() => setOpen(!open)}>
        <Paragraph bold style={styles.title}>{title}</Paragraph>
        <Icon name={open ? "chevron-up" : "chevron-down"} />
      </Pressable>
      <Stack gap={3} style={!open && styles.hidden}>{children}</Stack>
    </View>
  );
}

const styles = StyleSheet.create({
  head: { flexDirection: "row", alignItems: "center", paddingVertical: space(3) },
  title: { flex: 1 },
  hidden: { display: "none" },
});`,

  "components/nav.tsx": `export interface NavItem extends Destination {
  label: string;
  icon?: string;
  disabled?: boolean;
  divided?: boolean;
  items?: readonly NavItem[];
}

interface Props extends BoxProps {
  items: readonly NavItem[];
  /** The label of the current item, or of several. */
  current?: string | readonly string[];
  variant?: "row" | "column" | "tabs";
}

export function Nav({ items, current, variant = "row", style, ...props }: Props) {
  function draw({ label, icon, divided, items: inner, ...link }: NavItem, index: number): ReactNode {
    const isCurrent = [current].flat().includes(label);
    return (
      <View key={index} style={[variant === "tabs" && styles.share, divided && styles.divided]}>
        {inner && !link.href ? (
          <Paragraph size="xs" muted style={styles.group}>{label}</Paragraph>
        ) : (
          <Touchable role="link" aria-current={isCurrent ? "page" : undefined} style={[styles.item, variant === "tabs" && styles.tab, isCurrent && styles.current]} {...link}>
            {icon && <Icon name={icon} />}
            <Paragraph size={variant === "tabs" ? "xs" : "sm"} bold={isCurrent} muted={link.disabled}>{label}</Paragraph>
          </Touchable>
        )}
        {inner?.map(draw)}
      </View>
    );
  }
  return <Stack role="navigation" gap={1} style={[variant !== "column" && styles.row, style]} {...props}>{items.map(draw)}</Stack>;
}

const styles = StyleSheet.create({
  row: { flexDirection: "row", flexWrap: "wrap" },
  share: { flex: 1, marginVertical: -space(2) },
  item: { flexDirection: "row", alignItems: "center", gap: space(2), padding: space(2.5), borderRadius: radius },
  tab: { flexDirection: "column", gap: space(1), paddingHorizontal: 0 },
  current: { backgroundColor: colors.highlight },
  group: { padding: space(2.5) },
  divided: { borderTopWidth: 1, borderColor: colors.border },
});`,

  "components/breadcrumb.tsx": `export function Breadcrumb({ items, ...props }: BoxProps & { items: readonly NavItem[] }) {
  return (
    <Row role="navigation" aria-label="Breadcrumb" wrap {...props}>
      {items.map(({ label, href, onPress }, index) => (
        <Paragraph key={index} size="sm" muted={index < items.length - 1}>
          {href || onPress ? <TextLink href={href} onPress={onPress}>{label}</TextLink> : label}
          {index < items.length - 1 && "  ›"}
        </Paragraph>
      ))}
    </Row>
  );
}`,
};
