import { Pressable, type PressableProps } from "react-native";
import { type Destination, useDestination } from "../hooks/use-destination";

export function Touchable({ to, href, onPress, ...props }: Destination & Omit<PressableProps, "onPress">) {
  const { isBusy, follow } = useDestination();
  return (
    <Pressable
      role={(to ?? href) ? "link" : "button"}
      aria-busy={isBusy}
      onPress={() => follow({ to, href, onPress })}
      {...props}
    />
  );
}
