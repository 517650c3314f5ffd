import { Fragment, type ReactElement } from "react";
import {
  DropdownMenu,
  DropdownMenuContent,
  DropdownMenuGroup,
  DropdownMenuItem,
  DropdownMenuLabel,
  DropdownMenuSeparator,
  DropdownMenuTrigger,
} from "@/components/ui/dropdown-menu";
import { cn } from "@/lib/utils";
import { useAction } from "../hooks/use-action";
import { asTrigger } from "../lib/kit";
import { useNavigation } from "../navigation";
import type { Item } from "./item";

interface Props {
  items: readonly Item[];
  /** Without it, the menu is named after its button. */
  "aria-label"?: string;
  children: ReactElement;
}

/** Commands under a button. It awaits the one that is chosen, and takes no other meanwhile. */
export function Menu({ items, "aria-label": name, children }: Props) {
  const { navigate } = useNavigation();
  const { isBusy, run } = useAction();

  function choose({ to, href, onClick }: Item) {
    if (to !== undefined) navigate(to);
    else if (href) window.location.assign(href);
    else run(onClick);
  }

  const draw = (list: readonly Item[]): ReactElement[] =>
    list
      .filter(({ hidden }) => !hidden)
      .map((item) => (
        <Fragment key={item.label}>
          {item.divided && <DropdownMenuSeparator />}
          {item.items ? (
            <DropdownMenuGroup>
              <DropdownMenuLabel>{item.label}</DropdownMenuLabel>
              {draw(item.items)}
            </DropdownMenuGroup>
          ) : (
            <DropdownMenuItem
              disabled={item.disabled || isBusy}
              className={cn(item.danger && "text-destructive")}
              onClick={() => choose(item)}
            >
              {item.icon && <item.icon className="size-4" />}
              {item.label}
            </DropdownMenuItem>
          )}
        </Fragment>
      ));

  return (
    <DropdownMenu modal={false}>
      <DropdownMenuTrigger aria-busy={isBusy || undefined} {...asTrigger(children)} />
      <DropdownMenuContent
        align="end"
        className="w-auto min-w-40"
        {...(name ? { "aria-label": name, "aria-labelledby": undefined } : {})}
      >
        {draw(items)}
      </DropdownMenuContent>
    </DropdownMenu>
  );
}
