import { defineTour, extra } from "@core/tooling/testing";
import { folder, item, manifest, mockRegistry, starterItems } from "./world.ts";

export default defineTour({
  firstAnswer: "search_components",
  async prepare(root, size) {
    const { url, stop } = await mockRegistry([...starterItems(), ...extra(size, (n) => item(`part-${n}`, ["text"]))]);
    folder({ "package.json": manifest(), "eoria.json": { registry: url } }, root);
    return { args: ["--registry", url], stop };
  },
  async run(call, _folder, size) {
    // A call takes at most 20 names.
    const parts = extra(Math.min(size, 20), (n) => `part-${n}`);
    await call("list_components", { type: "ui" });
    await call("search_components", { query: "login" });
    await call("view_component", { name: "button", source: true });
    await call("get_docs", { topic: "theming" });
    await call("add_components", { names: ["sign-in", ...parts] });
    await call("get_project_info");
    await call("run_doctor");
    await call("diff_components", { names: ["button", ...parts] });
    await call("update_components", { names: ["button", ...parts] });
    await call("remove_components", { names: ["sign-in", ...parts] });
  },
});
