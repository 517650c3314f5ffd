import { Pressable } from "react-native";
import { type FieldProps, useField } from "../hooks/use-form";
import { Field, type Placed } from "./field";
import { Row } from "./layout";
import { Paragraph } from "./text";

export function RatingField({ max = 5, ...props }: FieldProps<number> & Placed & { max?: number }) {
  const { value, choose, error } = useField(props, 0);
  return (
    <Field {...props} error={error}>
      <Row role="radiogroup" aria-label={props["aria-label"] ?? props.label} wrap>
        {Array.from({ length: max }, (_, index) => index + 1).map((stars) => (
          <Pressable
            key={stars}
            role="radio"
            aria-label={`${stars} of ${max}`}
            aria-checked={stars === value}
            disabled={props.disabled}
            onPress={() => choose(stars)}
          >
            <Paragraph size="2xl">{stars <= value ? "★" : "☆"}</Paragraph>
          </Pressable>
        ))}
      </Row>
    </Field>
  );
}
