import { StyleSheet } from "react-native";
import { useInsets } from "../hooks/use-insets";
import { useMessagePlace } from "../hooks/use-message";
import { dismissError } from "../lib/messages";
import { radius, space, tones } from "../theme";
import { Button } from "./button";
import { Row } from "./layout";
import { Paragraph } from "./text";

/** Shows what an action said: over the screen, or with `inline` where it stands. */
export function Messages({ inline }: { inline?: boolean }) {
  const message = useMessagePlace();
  const { bottom } = useInsets();
  if (!message) return null;
  const { background, text: color } = tones[message.isError ? "danger" : "info"];
  return (
    <Row
      role={message.isError ? "alert" : "status"}
      padding={3}
      style={[
        { backgroundColor: background, borderRadius: radius },
        !inline && [styles.over, { bottom: bottom + space(4) }],
        !message.isError && styles.passing,
      ]}
    >
      <Paragraph size="sm" style={[styles.words, { color }]}>
        {message.text}
      </Paragraph>
      {message.isError && <Button icon="x" aria-label="Dismiss" variant="ghost" small onPress={dismissError} />}
    </Row>
  );
}

const styles = StyleSheet.create({
  over: { position: "absolute", right: space(4), left: space(4) },
  passing: { pointerEvents: "none" },
  words: { flex: 1 },
});
