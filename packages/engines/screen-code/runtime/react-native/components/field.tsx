import type { ReactNode } from "react";
import { StyleSheet, type ViewProps } from "react-native";
import { colors } from "../theme";
import { Stack } from "./layout";
import { Paragraph } from "./text";

export interface Placed {
  style?: ViewProps["style"];
}

export function Field({
  label,
  hint,
  error,
  style,
  children,
}: Placed & { label?: string; hint?: string; error?: string; children: ReactNode }) {
  return (
    <Stack gap={1.5} style={style}>
      {!!label && (
        <Paragraph size="sm" bold>
          {label}
        </Paragraph>
      )}
      {children}
      {!!hint && (
        <Paragraph size="sm" muted>
          {hint}
        </Paragraph>
      )}
      {!!error && (
        <Paragraph role="alert" size="sm" style={styles.error}>
          {error}
        </Paragraph>
      )}
    </Stack>
  );
}

const styles = StyleSheet.create({ error: { color: colors.danger } });
