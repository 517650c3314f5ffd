import { UserIcon } from "lucide-react";
import { Avatar, AvatarFallback, AvatarImage } from "@/components/ui/avatar";
import { cn } from "@/lib/utils";

export function UserAvatar({ name, src, className }: { name?: string; src?: string; className?: string }) {
  const initials = name
    ?.split(" ", 2)
    .map((word) => [...word][0])
    .join("");
  return (
    <Avatar role={name ? "img" : undefined} aria-label={name || undefined} className={cn("text-sm", className)}>
      {src && <AvatarImage src={src} alt="" />}
      <AvatarFallback className="text-[1em] text-foreground uppercase">
        {initials || <UserIcon className="size-1/2" />}
      </AvatarFallback>
    </Avatar>
  );
}
