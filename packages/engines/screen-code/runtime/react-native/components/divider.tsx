import { StyleSheet, View, type ViewProps } from "react-native";
import { colors } from "../theme";
import { Row } from "./layout";
import { Paragraph } from "./text";

export function Divider({ label, vertical, style, ...props }: ViewProps & { label?: string; vertical?: boolean }) {
  if (vertical) return <View role="separator" style={[styles.upright, style]} {...props} />;
  return (
    <Row role={label ? "group" : "separator"} gap={3} style={style} {...props}>
      <View style={styles.line} />
      {!!label && (
        <>
          <Paragraph size="sm" muted>
            {label}
          </Paragraph>
          <View style={styles.line} />
        </>
      )}
    </Row>
  );
}

const styles = StyleSheet.create({
  line: { flex: 1, height: 1, backgroundColor: colors.border },
  upright: { width: 1, alignSelf: "stretch", backgroundColor: colors.border },
});
