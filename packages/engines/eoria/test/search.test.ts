import { expect, test } from "vitest";
import { searchItems } from "../src/search/index.ts";

const items =
  "text tabs tooltip carousel date-picker input input-otp select spinner progress dialog alert-dialog sheet search-bar button icon-button toast badge switch empty haptics"
    .split(" ")
    .map((name) => ({ name, type: "registry:ui", description: "" }))
    .concat(
      ["sign-in", "checkout-summary", "settings-screen", "chat-thread"].map((name) => ({
        name,
        type: "registry:block",
        description: "",
      })),
    );
const find = (query) => searchItems(items, query, () => true).map(({ name }) => name);

test.each([
  ["tooltp", "tooltip"],
  ["photo gallery", "carousel"],
  ["a list of tabs please", "tabs"],
  ["choose a time", "date-picker"],
  ["DatePicker", "date-picker"],
  ["inputs", "input"],
  ["ActivityIndicator", "spinner"],
  ["dialog", "dialog"],
  ["confirm before deleting", "alert-dialog"],
  ["a spinner for my dialog", "spinner"],
  ["toolt", "tooltip"],
  ["pick", "date-picker"],
  ["UISwitch", "switch"],
  ["buton", "button"],
  ["carosel of imges", "carousel"],
  ["ask before wiping an account", "alert-dialog"],
  ["red number on the bell", "badge"],
  ["phone buzzes when the payment goes through", "haptics"],
  ["a button for the login form", "button"],
  ["user settings", "settings-screen"],
])("%j finds %s first", (query, name) => expect(find(query)[0]).toBe(name));

test.each(["quantum banana", "bar chart", "video player", "chart", "table", "qr scanner", "camera", "?"])(
  "%j finds nothing",
  (query) => expect(find(query)).toEqual([]),
);
