import { StyleSheet } from "react-native";
import { colors, fontSizes, radius, space } from "../theme";

export const controlStyles = StyleSheet.create({
  box: {
    flexDirection: "row",
    alignItems: "center",
    gap: space(2),
    minHeight: space(11),
    paddingHorizontal: space(3),
    borderWidth: 1,
    borderColor: colors.border,
    borderRadius: radius,
    backgroundColor: colors.background,
  },
  invalid: { borderColor: colors.danger },
  words: { flex: 1, minWidth: 0, paddingVertical: space(2), fontSize: fontSizes.md, color: colors.text },
});
