import { ChevronRightIcon } from "lucide-react";
import type { ComponentProps } from "react";
import type { Item } from "./item";
import { Link } from "./link";

export function Breadcrumbs({ items, ...props }: ComponentProps<"nav"> & { items: readonly Item[] }) {
  const shown = items.filter(({ hidden }) => !hidden);
  return (
    <nav aria-label="Breadcrumb" {...props}>
      <ol className="flex flex-wrap items-center gap-1.5 text-sm">
        {shown.map(({ label, to, href, onClick }, index) => (
          <li
            key={label}
            aria-current={index === shown.length - 1 ? "page" : undefined}
            className="flex items-center gap-1.5"
          >
            {index > 0 && <ChevronRightIcon className="size-3.5 opacity-70" />}
            {(to ?? href ?? onClick) ? (
              <Link {...{ to, href, onClick }} className="opacity-70 hover:opacity-100">
                {label}
              </Link>
            ) : (
              label
            )}
          </li>
        ))}
      </ol>
    </nav>
  );
}
