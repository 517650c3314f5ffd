import { ScrollView, StyleSheet, View, type ViewProps } from "react-native";
import { useInsets } from "../hooks/use-insets";
import { colors, radius, space } from "../theme";
import { OnPrimary } from "./text";

const ALIGN = {
  start: "flex-start",
  center: "center",
  end: "flex-end",
  stretch: "stretch",
} as const;
const JUSTIFY = {
  start: "flex-start",
  center: "center",
  end: "flex-end",
  between: "space-between",
  around: "space-around",
} as const;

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
  const box = (
    <View
      style={[flow, border && styles.border, background && { backgroundColor: colors[background] }, style]}
      {...props}
    />
  );
  return background ? <OnPrimary.Provider value={background === "primary"}>{box}</OnPrimary.Provider> : box;
}

export function Row({ wrap, scroll, style, ...props }: RowProps) {
  if (!scroll) return <Stack align="center" style={[styles.row, wrap && styles.wrap, style]} {...props} />;
  return (
    <View style={style}>
      <ScrollView horizontal tabIndex={0}>
        <Stack align="center" style={styles.row} {...props} />
      </ScrollView>
    </View>
  );
}

export function Card({ background, style, ...props }: BoxProps) {
  return (
    <OnPrimary.Provider value={false}>
      <Stack
        gap={3}
        padding={4}
        border
        background={background}
        style={[!background && styles.paper, style]}
        {...props}
      />
    </OnPrimary.Provider>
  );
}

export function Screen({ style, ...props }: BoxProps) {
  const { top, bottom } = useInsets();
  return (
    <Stack
      gap={0}
      style={[styles.screen, { paddingTop: top, paddingBottom: bottom }, !props.background && styles.paper, style]}
      {...props}
    />
  );
}

export function Header({ style, ...props }: RowProps) {
  return <Row role="banner" gap={4} style={[styles.header, style]} {...props} />;
}

export function Footer({ style, ...props }: RowProps) {
  return <Row role="contentinfo" gap={4} padding={4} style={[styles.footer, style]} {...props} />;
}

export function Main({ "aria-label": name, style, ...props }: BoxProps) {
  return (
    <ScrollView
      role="main"
      aria-label={name}
      tabIndex={0}
      style={styles.main}
      contentContainerStyle={styles.grow}
      keyboardShouldPersistTaps="handled"
      automaticallyAdjustKeyboardInsets
    >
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
  screen: { flex: 1 },
  header: {
    minHeight: space(14),
    paddingHorizontal: space(4),
    paddingVertical: space(2),
    borderBottomWidth: 1,
    borderColor: colors.border,
  },
  footer: { borderTopWidth: 1, borderColor: colors.border },
  main: { flex: 1 },
});
