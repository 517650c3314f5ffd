import { ActivityIndicator } from "react-native";
import { type BoxProps, Row } from "./layout";
import { Paragraph } from "./text";

export function Spinner({ label, "aria-label": name = label, ...props }: BoxProps & { label?: string }) {
  return (
    <Row {...props}>
      <ActivityIndicator aria-label={name ?? "Loading"} />
      {!!label && <Paragraph size="sm">{label}</Paragraph>}
    </Row>
  );
}
