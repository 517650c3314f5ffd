import { StyleSheet, Switch } from "react-native";
import { type FieldProps, useField } from "../hooks/use-form";
import { colors } from "../theme";
import { Field, type Placed } from "./field";
import { Row } from "./layout";
import { Paragraph } from "./text";

export function SwitchField({ label, ...props }: FieldProps<boolean> & Placed) {
  const { value, choose, error } = useField(props, false);
  return (
    <Field {...props} error={error}>
      <Row gap={3}>
        <Switch
          aria-label={props["aria-label"] ?? label}
          value={value}
          disabled={props.disabled}
          trackColor={{ true: colors.primary }}
          onValueChange={choose}
        />
        {!!label && (
          <Paragraph size="sm" style={styles.words}>
            {label}
          </Paragraph>
        )}
      </Row>
    </Field>
  );
}

const styles = StyleSheet.create({ words: { flexShrink: 1 } });
