import type { Item } from "./item";
import { type BoxProps, Row } from "./layout";
import { Paragraph, TextLink } from "./text";

export function Breadcrumbs({ items, ...props }: BoxProps & { items: readonly Item[] }) {
  const shown = items.filter(({ hidden }) => !hidden);
  return (
    <Row role="navigation" aria-label="Breadcrumb" wrap {...props}>
      {shown.map(({ label, to, href, onPress }, index) => (
        <Paragraph key={label} size="sm" muted={index < shown.length - 1}>
          {(to ?? href ?? onPress) ? <TextLink {...{ to, href, onPress }}>{label}</TextLink> : label}
          {index < shown.length - 1 && "  ›"}
        </Paragraph>
      ))}
    </Row>
  );
}
