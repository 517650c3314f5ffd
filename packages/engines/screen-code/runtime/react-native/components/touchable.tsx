import { Pressable, type PressableProps } from "react-native";
import { type Destination, useDestination } from "../hooks/use-destination";

type Props = Destination & Omit<PressableProps, "onPress">;

export function Touchable({ to, href, onPress, ...props }: Props) {
  const { isBusy, following } = useDestination();
  return (
    <Pressable
      role={(to ?? href) ? "link" : "button"}
      aria-busy={isBusy}
      {...following({ to, href, onPress })}
      {...props}
    />
  );
}

/** Takes a touch for a link inside it. A screen reader and the keyboard pass it by, and so reach each control that it holds. */
export function TouchArea({ to, href, onPress, ...props }: Props) {
  const { follow } = useDestination();
  return <Pressable accessible={false} tabIndex={-1} onPress={() => follow({ to, href, onPress })} {...props} />;
}
