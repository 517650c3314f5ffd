import { Pressable, ScrollView, StyleSheet, View, type ViewProps } from "react-native";
import { type Column, type TableProps, useTable } from "../hooks/use-table";
import { keyOf } from "../lib/keys";
import { colors, space } from "../theme";
import { Button } from "./button";
import { Row as Line, Stack } from "./layout";
import { Paragraph } from "./text";

const MARKS = { ascending: " ↑", descending: " ↓", none: "" };
const ACTIONS_WIDTH = 140;

interface Props<Row> extends TableProps<Row> {
  /** The table scrolls sideways where the widths of its columns do not fit. */
  columns: readonly (Column<Row> & { width: number })[];
  striped?: boolean;
  style?: ViewProps["style"];
}

export function DataTable<Row>({ striped, style, ...props }: Props<Row>) {
  const { columns, sortable, pageSize, actions } = props;
  const { rows, absence, page, pages, turnTo, orderOf, sortBy, contentOf } = useTable(props);
  const sized = (width: number) => ({ width, flexGrow: width });
  return (
    <Stack style={style}>
      <ScrollView horizontal tabIndex={0} contentContainerStyle={styles.grow}>
        <View role="table" aria-label={props["aria-label"]} style={styles.grow}>
          <View role="row" style={styles.row}>
            {columns.map(({ key, label, width }) => {
              const title = (
                <Paragraph size="sm" bold>
                  {label + MARKS[orderOf(key) ?? "none"]}
                </Paragraph>
              );
              return (
                <Line key={key} role="columnheader" padding={2} style={sized(width)}>
                  {sortable && label ? (
                    <Pressable role="button" hitSlop={space(2)} onPress={() => sortBy(key)}>
                      {title}
                    </Pressable>
                  ) : (
                    title
                  )}
                </Line>
              );
            })}
            {actions && <View role="columnheader" aria-label="Actions" style={sized(ACTIONS_WIDTH)} />}
          </View>
          {rows.map((row, index) => (
            <View
              key={actions ? keyOf(row, index) : index}
              role="row"
              style={[styles.row, striped && index % 2 === 1 && styles.stripe]}
            >
              {columns.map((column) => {
                const content = contentOf(row, column);
                return (
                  <Line key={column.key} role="cell" padding={2} style={sized(column.width)}>
                    {typeof content === "string" ? (
                      <Paragraph size="sm" style={styles.words}>
                        {content}
                      </Paragraph>
                    ) : (
                      content
                    )}
                  </Line>
                );
              })}
              {actions && (
                <Line role="cell" justify="end" wrap style={sized(ACTIONS_WIDTH)}>
                  {actions(row)}
                </Line>
              )}
            </View>
          ))}
        </View>
      </ScrollView>
      {absence && (
        <Paragraph size="sm" muted align="center">
          {absence}
        </Paragraph>
      )}
      {!!pageSize && (
        <Line role="navigation" aria-label="Pagination">
          <Paragraph size="sm" muted style={styles.grow}>
            Page {page} of {pages}
          </Paragraph>
          <Button label="Previous" small disabled={page === 1} onPress={() => turnTo(page - 1)} />
          <Button label="Next" small disabled={page === pages} onPress={() => turnTo(page + 1)} />
        </Line>
      )}
    </Stack>
  );
}

const styles = StyleSheet.create({
  grow: { flexGrow: 1 },
  row: { flexDirection: "row", borderBottomWidth: 1, borderColor: colors.border },
  stripe: { backgroundColor: colors.muted },
  words: { flexShrink: 1 },
});
