import { ImageIcon } from "lucide-react";
import { cn } from "@/lib/utils";

/** An image, or with no address the room for one. */
export function Picture({ src, alt, className }: { src?: string; alt?: string; className?: string }) {
  if (src) return <img src={src} alt={alt ?? ""} className={cn("max-w-full rounded-lg object-cover", className)} />;
  return (
    <div
      role="img"
      aria-label={alt || "Picture"}
      className={cn("flex items-center justify-center overflow-hidden rounded-lg bg-muted p-2", className)}
    >
      <ImageIcon className="size-6 opacity-50" />
    </div>
  );
}
