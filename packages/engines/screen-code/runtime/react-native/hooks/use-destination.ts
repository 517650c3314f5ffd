import { Linking, Platform } from "react-native";
import { useNavigation } from "../navigation";
import { useAction, type Work } from "./use-action";

export interface Destination {
  /** A path of the app. */
  to?: string;
  /** An address for the system to open. */
  href?: string;
  onPress?: Work;
}

/** Follows a destination, and awaits it. */
export function useDestination() {
  const { navigate } = useNavigation();
  const { isBusy, run } = useAction();
  const follow = ({ to, href, onPress }: Destination) =>
    run(to !== undefined ? () => navigate(to) : href ? () => Linking.openURL(href) : onPress);
  /** The props that make an element follow it. In a browser an address is a real link, which the keyboard can open too. */
  const following = (destination: Destination) =>
    Platform.OS === "web" && destination.href ? { href: destination.href } : { onPress: () => follow(destination) };
  return { isBusy, follow, following };
}
