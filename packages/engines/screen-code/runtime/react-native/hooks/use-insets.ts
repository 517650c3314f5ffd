import { Platform, StatusBar } from "react-native";

/** A guess at the room that the system's bars take. Add react-native-safe-area-context and export again to measure it. */
export const useInsets = () => ({
  top: Platform.OS === "ios" ? 54 : Platform.OS === "android" ? (StatusBar.currentHeight ?? 0) : 0,
  bottom: Platform.OS === "web" ? 0 : 24,
});
