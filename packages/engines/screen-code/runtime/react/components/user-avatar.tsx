import { UserIcon } from "lucide-react";
import { Avatar, AvatarFallback, AvatarImage } from "@/components/ui/avatar";
import { cn } from "@/lib/utils";

interface Props {
  name?: string;
  "aria-label"?: string;
  src?: string;
  className?: string;
}

export function UserAvatar({ name, "aria-label": spoken = name, src, className }: Props) {
  const initials = name
    ?.split(" ", 2)
    .map((word) => [...word][0])
    .join("");
  return (
    <Avatar role={spoken ? "img" : undefined} aria-label={spoken || undefined} className={cn("text-sm", className)}>
      {src && <AvatarImage src={src} alt="" />}
      <AvatarFallback className="text-[1em] text-foreground uppercase">
        {initials || <UserIcon className="size-1/2" />}
      </AvatarFallback>
    </Avatar>
  );
}
