import { defineTour } from "@core/tooling/testing";

const source = 'page "Join" { card "Join us" { input "Email" inputType=email required button "Join" primary } }';

export default defineTour({
  async run(call) {
    await call("screen_guide", {});
    await call("screen_convert", { source, to: "a2ui" });
    await call("screen_export", { source, to: "react", outDir: "src/join" });
  },
});
