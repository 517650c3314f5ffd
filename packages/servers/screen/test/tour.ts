import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineTour } from "@core/tooling/testing";

const source = 'page "Join" { card "Join us" { input "Email" inputType=email required button "Join" primary } }';

export default defineTour({
  firstAnswer: "screen_convert",
  async run(call, folder) {
    await call("screen_guide", {});
    await call("screen_patterns", { query: "kanban board" });
    await call("screen_convert", { source, to: "a2ui" });
    await call("screen_export", { source, to: "react", outDir: "src/join" });
    const url = "join.html";
    writeFileSync(
      join(folder, url),
      '<h1>Join us</h1><label>Email <input type="email" required></label><button>Join</button>',
    );
    await call("screen_check", { url });
    await call("screen_capture", { url });
    await call("screen_compare", { source, url });
  },
});
