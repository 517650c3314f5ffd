import { type BoxProps, Stack } from "./layout";
import { Paragraph } from "./text";

export function Stat({
  label,
  value,
  change,
  hint,
  ...props
}: BoxProps & { label: string; value: string; change?: string; hint?: string }) {
  return (
    <Stack gap={1} {...props}>
      <Paragraph size="sm" muted>
        {label}
      </Paragraph>
      <Paragraph size="2xl" bold>
        {value}
      </Paragraph>
      {!!change && <Paragraph size="xs">{change}</Paragraph>}
      {!!hint && (
        <Paragraph size="xs" muted>
          {hint}
        </Paragraph>
      )}
    </Stack>
  );
}
