import { ArrowDownIcon, ArrowUpIcon, ChevronsUpDownIcon } from "lucide-react";
import { Table, TableBody, TableCell, TableHead, TableHeader, TableRow } from "@/components/ui/table";
import { cn } from "@/lib/utils";
import { type TableProps, useTable } from "../hooks/use-table";
import { keyOf } from "../lib/keys";
import { SmallButton } from "./small-button";

const ORDER_ICONS = {
  ascending: <ArrowUpIcon />,
  descending: <ArrowDownIcon />,
  none: <ChevronsUpDownIcon className="opacity-50" />,
};

/** A long text wraps, and a short one stays on its line. */
const cellLook = (content: unknown) =>
  typeof content === "string" && (content.length > 60 || content.includes("\n"))
    ? "min-w-48 whitespace-pre-line [overflow-wrap:anywhere]"
    : "whitespace-nowrap";

export function DataTable<Row>({
  striped,
  className,
  ...props
}: TableProps<Row> & { striped?: boolean; className?: string }) {
  const { columns, sortable, pageSize, actions } = props;
  const { rows, absence, page, pages, turnTo, orderOf, sortBy, contentOf } = useTable(props);
  return (
    <div className={cn("flex min-w-0 flex-col gap-2", className)}>
      {/* With a tab stop, a keyboard can scroll it. */}
      <Table aria-label={props["aria-label"]} tabIndex={0}>
        {columns.some(({ label }) => label) && (
          <TableHeader>
            <TableRow>
              {columns.map(({ key, label }) => (
                <TableHead key={key} aria-sort={orderOf(key)} className="whitespace-nowrap">
                  {sortable && label ? (
                    <SmallButton className="-ml-2" onClick={() => sortBy(key)}>
                      {label}
                      {ORDER_ICONS[orderOf(key) ?? "none"]}
                    </SmallButton>
                  ) : (
                    label
                  )}
                </TableHead>
              ))}
              {actions && (
                <TableHead>
                  <span className="sr-only">Actions</span>
                </TableHead>
              )}
            </TableRow>
          </TableHeader>
        )}
        <TableBody>
          {rows.map((row, index) => (
            <TableRow key={actions ? keyOf(row, index) : index} className={cn(striped && "even:bg-muted/50")}>
              {columns.map((column) => {
                const content = contentOf(row, column);
                return (
                  <TableCell key={column.key} className={cellLook(content)}>
                    {content}
                  </TableCell>
                );
              })}
              {actions && (
                <TableCell>
                  <div className="flex items-center justify-end gap-3 whitespace-nowrap">{actions(row)}</div>
                </TableCell>
              )}
            </TableRow>
          ))}
        </TableBody>
      </Table>
      {absence && <p className="py-6 text-center text-sm opacity-70">{absence}</p>}
      {pageSize && (
        <nav aria-label="Pagination" className="flex items-center gap-2 text-sm">
          <span className="mr-auto opacity-70">
            Page {page} of {pages}
          </span>
          <SmallButton className="border px-3" disabled={page === 1} onClick={() => turnTo(page - 1)}>
            Previous
          </SmallButton>
          <SmallButton className="border px-3" disabled={page === pages} onClick={() => turnTo(page + 1)}>
            Next
          </SmallButton>
        </nav>
      )}
    </div>
  );
}
