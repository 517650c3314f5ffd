import { useState } from "react";
import { useAction } from "../hooks/use-action";
import { Button } from "./button";
import { type BoxProps, Row } from "./layout";
import { Paragraph } from "./text";

export function Pager({ pages, onTurn, ...props }: BoxProps & { pages: number; onTurn: (value: number) => unknown }) {
  const [page, setPage] = useState(1);
  const { run } = useAction();
  const turnTo = (next: number) =>
    run(async () => {
      await onTurn(next);
      setPage(next);
    });
  return (
    <Row role="navigation" aria-label="Pagination" justify="center" {...props}>
      <Button icon="chevron-left" aria-label="Previous page" disabled={page === 1} onPress={() => turnTo(page - 1)} />
      <Paragraph size="sm">
        {page} of {pages}
      </Paragraph>
      <Button icon="chevron-right" aria-label="Next page" disabled={page === pages} onPress={() => turnTo(page + 1)} />
    </Row>
  );
}
