import { defineTour } from "@core/tooling/testing";
import { folder, manifest, mockRegistry } from "./world.ts";

export default defineTour({
  firstAnswer: "search_components",
  async prepare(root) {
    const { url, stop } = await mockRegistry();
    folder({ "package.json": manifest(), "eoria.json": { registry: url } }, root);
    return { args: ["--registry", url], stop };
  },
  async run(call) {
    await call("list_components", { type: "ui" });
    await call("search_components", { query: "login" });
    await call("view_component", { name: "button", source: true });
    await call("get_docs", { topic: "theming" });
    await call("add_components", { names: ["sign-in"] });
    await call("get_project_info");
    await call("run_doctor");
    await call("diff_components", { names: ["button"] });
    await call("update_components", { names: ["button"] });
    await call("remove_components", { names: ["sign-in"] });
  },
});
