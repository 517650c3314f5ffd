import { ImageIcon } from "lucide-react";
import { cn } from "@/lib/utils";

interface Props {
  src?: string;
  alt?: string;
  "aria-label"?: string;
  className?: string;
}

/** An image, or with no address the room for one. */
export function Picture({ src, alt, "aria-label": name = alt, className }: Props) {
  if (src) return <img src={src} alt={name ?? ""} className={cn("max-w-full rounded-lg object-cover", className)} />;
  return (
    <div
      role="img"
      aria-label={name || "Picture"}
      className={cn("flex items-center justify-center overflow-hidden rounded-lg bg-muted p-2", className)}
    >
      <ImageIcon className="size-6 opacity-50" />
    </div>
  );
}
