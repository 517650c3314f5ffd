import { useState } from "react";
import { StyleSheet, View, type ViewProps } from "react-native";
import { radius, type Tone, tones } from "../theme";
import { Button } from "./button";
import { Icon } from "./icon";
import { Row } from "./layout";
import { Paragraph } from "./text";

export function Notice({
  tone = "neutral",
  title,
  icon,
  dismissible,
  style,
  children,
  ...props
}: ViewProps & { tone?: Tone; title?: string; icon?: string; dismissible?: boolean }) {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;

  const { background, text: color } = tones[tone];
  return (
    <Row role="alert" padding={3} style={[{ backgroundColor: background, borderRadius: radius }, style]} {...props}>
      {!!icon && <Icon name={icon} style={{ color }} />}
      <View style={styles.words}>
        {!!title && (
          <Paragraph size="sm" bold style={{ color }}>
            {title}
          </Paragraph>
        )}
        <Paragraph size="sm" style={{ color }}>
          {children}
        </Paragraph>
      </View>
      {dismissible && <Button icon="x" aria-label="Dismiss" variant="ghost" small onPress={() => setDismissed(true)} />}
    </Row>
  );
}

const styles = StyleSheet.create({ words: { flex: 1 } });
