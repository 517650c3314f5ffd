import { XIcon } from "lucide-react";
import { cn } from "@/lib/utils";
import { useMessagePlace } from "../hooks/use-message";
import { dismissError } from "../lib/messages";
import { SmallButton } from "./small-button";
import { toneClasses } from "./tones";

/** Shows what an action said: over the page, or with `inline` where it stands. */
export function Messages({ inline }: { inline?: boolean }) {
  const message = useMessagePlace();
  if (!message) return null;
  return (
    <div
      role={message.isError ? "alert" : "status"}
      className={cn(
        "flex items-center justify-between gap-3 rounded-lg px-4 py-2 text-sm [overflow-wrap:anywhere]",
        toneClasses[message.isError ? "danger" : "info"],
        !inline && "pointer-events-none fixed right-4 bottom-4 z-50 ml-4 max-w-md shadow-lg",
      )}
    >
      {message.text}
      {message.isError && (
        <SmallButton aria-label="Dismiss" className="pointer-events-auto -mr-2" onClick={dismissError}>
          <XIcon />
        </SmallButton>
      )}
    </div>
  );
}
