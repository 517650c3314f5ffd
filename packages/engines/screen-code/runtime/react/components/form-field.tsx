import { type ReactNode, useId } from "react";
import { Label } from "@/components/ui/label";
import { cn } from "@/lib/utils";

interface Props {
  label?: string;
  "aria-label"?: string;
  hint?: string;
  error?: string;
  className?: string;
  /** "beside" puts the label after the control, and "group" makes it the name of several. */
  layout?: "above" | "beside" | "group";
  /** Gets the props that tie the control to its label, hint and error. */
  children: (control: { id: string; "aria-invalid"?: true }) => ReactNode;
}

export function FormField({ label, "aria-label": name, hint, error, className, layout = "above", children }: Props) {
  const id = useId();
  const notes = [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(" ");
  const control = {
    id,
    "aria-label": name,
    "aria-labelledby": label && !name && layout !== "above" ? `${id}-label` : undefined,
    "aria-describedby": notes || undefined,
    "aria-invalid": error ? (true as const) : undefined,
  };
  const caption = label && (
    <Label id={`${id}-label`} htmlFor={layout === "group" ? undefined : id} className="leading-snug">
      {label}
    </Label>
  );
  return (
    <div className={cn("flex w-full flex-col gap-2", className)}>
      {layout === "beside" ? (
        <div className="flex items-center gap-2">
          {children(control)}
          {caption}
        </div>
      ) : (
        <>
          {caption}
          {children(control)}
        </>
      )}
      {hint && (
        <p id={`${id}-hint`} className="text-sm opacity-70">
          {hint}
        </p>
      )}
      {error && (
        <p id={`${id}-error`} role="alert" className="text-sm text-destructive">
          {error}
        </p>
      )}
    </div>
  );
}
