import { StyleSheet, View, type ViewProps } from "react-native";
import { colors } from "../theme";
import { Row } from "./layout";
import { Paragraph } from "./text";

export function Divider({
  label,
  vertical,
  style,
}: {
  label?: string;
  vertical?: boolean;
  style?: ViewProps["style"];
}) {
  if (vertical) return <View style={[styles.upright, style]} />;
  return (
    <Row gap={3} style={style}>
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
