import { CircleAlertIcon, CircleCheckIcon, InfoIcon, type LucideIcon, TriangleAlertIcon, XIcon } from "lucide-react";
import { type ComponentProps, useState } from "react";
import { cn } from "@/lib/utils";
import { SmallButton } from "./small-button";
import { type Tone, toneClasses } from "./tones";

interface Props extends ComponentProps<"div"> {
  tone?: Tone;
  title?: string;
  icon?: LucideIcon;
  dismissible?: boolean;
}

const ICONS = {
  primary: InfoIcon,
  info: InfoIcon,
  success: CircleCheckIcon,
  warning: TriangleAlertIcon,
  danger: CircleAlertIcon,
};

export function Notice({ tone, title, icon, dismissible, className, children, ...props }: Props) {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;

  const Icon = icon ?? ICONS[tone ?? "info"];
  return (
    <div
      role="alert"
      className={cn(
        "flex gap-3 rounded-lg px-4 py-3 text-sm",
        tone ? toneClasses[tone] : "border bg-card text-card-foreground",
        className,
      )}
      {...props}
    >
      <Icon className="mt-0.5 size-4 shrink-0" />
      <div className="min-w-0 flex-1">
        {title && <p className="font-medium">{title}</p>}
        {children}
      </div>
      {dismissible && (
        <SmallButton aria-label="Dismiss" className="-m-1.5" onClick={() => setDismissed(true)}>
          <XIcon />
        </SmallButton>
      )}
    </div>
  );
}
