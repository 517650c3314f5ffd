import type { ReactNode } from "react";
import { StyleSheet, View } from "react-native";
import { space } from "../theme";
import { Icon } from "./icon";
import { type BoxProps, Row, Stack } from "./layout";
import { Paragraph } from "./text";

export function List({ nested, style, ...props }: BoxProps & { nested?: boolean }) {
  const list = <Stack role="list" gap={1.5} style={style} {...props} />;
  return nested ? (
    <View role="listitem" style={styles.nested}>
      {list}
    </View>
  ) : (
    list
  );
}

interface ItemProps {
  mark?: string;
  icon?: string;
  current?: boolean;
  children?: ReactNode;
}

export function ListItem({ mark, icon, current, children }: ItemProps) {
  return (
    <Row role="listitem" aria-current={current ? "step" : undefined} align="start">
      {icon ? <Icon name={icon} /> : mark && <Paragraph aria-hidden>{mark}</Paragraph>}
      <Paragraph bold={current} style={styles.words}>
        {children}
      </Paragraph>
    </Row>
  );
}

const styles = StyleSheet.create({ nested: { paddingLeft: space(5) }, words: { flex: 1 } });
