import { useContext } from "react";
import { initialWindowMetrics, SafeAreaInsetsContext } from "react-native-safe-area-context";

/** The room that the system's bars take. With no SafeAreaProvider around it, it is the room that they took at the start. */
export const useInsets = () =>
  useContext(SafeAreaInsetsContext) ?? initialWindowMetrics?.insets ?? { top: 0, bottom: 0 };
