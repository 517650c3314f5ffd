import { createContext, type ReactNode, useContext } from "react";
import { Platform, StyleSheet, Text, type TextProps } from "react-native";
import { type Destination, useDestination } from "../hooks/use-destination";
import { colors, fontSizes } from "../theme";

/** True inside a box of the primary colour. */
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
  const look = {
    color,
    fontSize: fontSizes[size],
    lineHeight: fontSizes[size] * 1.4,
    textAlign: ALIGN[align],
  };
  return <Text style={[look, bold && styles.bold, code && styles.code, style]} {...props} />;
}

export function Heading({ level, ...props }: Props & { level: number }) {
  return <Paragraph role="heading" aria-level={level} bold {...props} />;
}

interface LinkProps extends Destination {
  "aria-label"?: string;
  children: ReactNode;
}

export function TextLink({ "aria-label": name, children, ...destination }: LinkProps) {
  const { isBusy, following } = useDestination();
  return (
    <Text role="link" aria-label={name} aria-busy={isBusy} style={styles.link} {...following(destination)}>
      {children}
    </Text>
  );
}

const styles = StyleSheet.create({
  bold: { fontWeight: "600" },
  code: { fontFamily: Platform.OS === "ios" ? "Menlo" : "monospace" },
  link: { textDecorationLine: "underline" },
});
