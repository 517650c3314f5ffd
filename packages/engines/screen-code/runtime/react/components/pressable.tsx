import type { ComponentProps } from "react";
import { cn } from "@/lib/utils";
import { useAction, type Work } from "../hooks/use-action";

/** A button with no look of its own, such as a card that is pressed. It awaits what it does. */
export function Pressable({
  onClick,
  className,
  ...props
}: Omit<ComponentProps<"button">, "onClick"> & { onClick?: Work }) {
  const { isBusy, run } = useAction();
  return (
    <button
      type="button"
      aria-busy={isBusy || undefined}
      className={cn(isBusy && "opacity-60", className)}
      onClick={() => run(onClick)}
      {...props}
    />
  );
}
