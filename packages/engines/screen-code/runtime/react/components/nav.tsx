import type { ComponentProps } from "react";
import { cn } from "@/lib/utils";
import type { Item } from "./item";
import { Link } from "./link";

const LOOKS = {
  row: { list: "flex-wrap items-center", item: "", link: "gap-2 px-3 text-sm" },
  column: { list: "flex-col", item: "", link: "gap-2 px-3 text-sm" },
  tabs: { list: "-my-2", item: "min-w-0 flex-1", link: "flex-col gap-1 text-xs" },
};

interface ListProps {
  items: readonly Item[];
  /** The label of the current item, or of several. */
  current?: string | readonly string[];
  variant?: keyof typeof LOOKS;
}

export function Nav({ items, current, variant, ...props }: ListProps & ComponentProps<"nav">) {
  return (
    <nav {...props}>
      <NavList items={items} current={current} variant={variant} />
    </nav>
  );
}

function NavList({ items, current, variant = "row" }: ListProps) {
  const look = LOOKS[variant];
  return (
    <ul className={cn("flex gap-1", look.list)}>
      {items
        .filter(({ hidden }) => !hidden)
        .map(({ label, icon: Icon, items: inner, disabled, danger, divided, to, href, onClick }) => (
          <li
            key={label}
            className={cn(look.item, divided && (variant === "column" ? "mt-1 border-t pt-2" : "border-l pl-1"))}
          >
            {inner && !(to ?? href ?? onClick) ? (
              <p className="px-3 pt-3 pb-1 text-xs font-medium opacity-70">{label}</p>
            ) : (
              <Link
                {...(disabled ? { "aria-disabled": true, tabIndex: -1 } : { to, href, onClick })}
                aria-current={[current].flat().includes(label) ? "page" : undefined}
                className={cn(
                  "flex items-center rounded-md py-2 hover:bg-accent hover:text-accent-foreground aria-disabled:pointer-events-none aria-disabled:opacity-50",
                  "aria-[current]:bg-accent aria-[current]:font-medium aria-[current]:text-accent-foreground",
                  danger && "text-destructive",
                  look.link,
                )}
              >
                {Icon && <Icon className="size-4 shrink-0" />}
                {label}
              </Link>
            )}
            {inner && <NavList items={inner} current={current} variant={variant} />}
          </li>
        ))}
    </ul>
  );
}
