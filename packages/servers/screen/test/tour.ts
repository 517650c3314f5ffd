import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineTour, extra } from "@core/tooling/testing";

export default defineTour({
  firstAnswer: "screen_convert",
  async run(call, folder, size) {
    const trips = extra(size, (n) => `card "Trip ${n}" { text "Leaves from pier ${n}" }\n`).join("");
    const source = `page "Join" { card "Join us" { input "Email" inputType=email required button "Join" primary } ${trips}}`;
    await call("screen_guide", {});
    await call("screen_patterns", { query: "kanban board" });
    await call("screen_convert", { source, to: "a2ui" });
    await call("screen_export", { source, to: "react", outDir: "src/join" });
    const url = `join-${size}.html`;
    writeFileSync(
      join(folder, url),
      '<h1>Join us</h1><label>Email <input type="email" required></label><button>Join</button>' +
        extra(size, (n) => `<section><h2>Trip ${n}</h2><p>Leaves from pier ${n}</p></section>`).join(""),
    );
    await call("screen_check", { url });
    await call("screen_capture", { url });
    await call("screen_compare", { source, url });
  },
});
