import type { ComponentProps } from "react";
import { cn } from "@/lib/utils";
import { useAction, type Work } from "../hooks/use-action";
import { useNavigation } from "../navigation";

export interface Destination {
  /** A path of the app, which goes through its router. */
  to?: string;
  /** Any other address. */
  href?: string;
  onClick?: Work;
}

export function Link({ to, href, onClick, className, ...props }: Destination & Omit<ComponentProps<"a">, "onClick">) {
  const { navigate, hrefOf } = useNavigation();
  const { isBusy, run } = useAction();
  return (
    <a
      href={to === undefined ? (href ?? "#") : hrefOf(to)}
      aria-busy={isBusy || undefined}
      className={cn(isBusy && "opacity-60", className)}
      onClick={(event) => {
        const opensElsewhere = event.metaKey || event.ctrlKey || event.shiftKey;
        if (to === undefined ? href : opensElsewhere) return;
        event.preventDefault();
        if (to !== undefined) navigate(to);
        else if (event.detail < 2) run(onClick);
      }}
      {...props}
    />
  );
}
