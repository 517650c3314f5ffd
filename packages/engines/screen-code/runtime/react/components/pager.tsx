import { ChevronLeftIcon, ChevronRightIcon } from "lucide-react";
import { type ComponentProps, useState } from "react";
import { cn } from "@/lib/utils";
import { useAction } from "../hooks/use-action";
import { SmallButton } from "./small-button";

export function Pager({
  pages,
  onTurn,
  className,
  ...props
}: ComponentProps<"nav"> & {
  pages: number;
  onTurn: (value: number) => unknown;
}) {
  const [page, setPage] = useState(1);
  const { run } = useAction();
  const first = Math.max(1, Math.min(page - 2, pages - 4));
  const turnTo = (next: number) =>
    run(async () => {
      await onTurn(next);
      setPage(next);
    });
  return (
    <nav aria-label="Pagination" className={cn("flex justify-center gap-1", className)} {...props}>
      <SmallButton aria-label="Previous page" disabled={page === 1} onClick={() => turnTo(page - 1)}>
        <ChevronLeftIcon />
      </SmallButton>
      {Array.from({ length: Math.min(pages, 5) }, (_, index) => first + index).map((each) => (
        <SmallButton
          key={each}
          aria-current={each === page ? "page" : undefined}
          className={cn(each === page && "border")}
          onClick={() => turnTo(each)}
        >
          {each}
        </SmallButton>
      ))}
      <SmallButton aria-label="Next page" disabled={page === pages} onClick={() => turnTo(page + 1)}>
        <ChevronRightIcon />
      </SmallButton>
    </nav>
  );
}
