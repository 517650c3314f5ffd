import { defineTour, extra } from "@core/tooling/testing";
import { mockApi } from "./mock-api.ts";

const trip = (n) => ` card "Trip ${n}" { text "Leaves at ${n}" input "Seats ${n}" button "Hold ${n}" }\n`;

export default defineTour({
  firstAnswer: "wireweave_validate",
  async prepare() {
    const api = await mockApi();
    return { env: { WIREWEAVE_API_URL: api.url }, stop: api.stop };
  },
  async run(call, _folder, size) {
    const source = `page "Home" device=mobile { title "Hello" button "Go" primary${extra(size, trip).join("")} }`;
    const edited = source.replace("Hello", "Welcome");
    const tool = async (name, args = {}) => (await call(`wireweave_${name}`, args)).json;
    for (const name of ["guide", "grammar", "patterns", "examples", "ux_rules", "list_components"]) await tool(name);
    for (const name of [
      "validate",
      "parse",
      "preview",
      "render_html_code",
      "validate_ux",
      "analyze",
      "export_json",
      "export_figma",
    ])
      await tool(name, { source });
    await tool("diff", { oldSource: source, newSource: edited });

    const { project } = await tool("cloud_create_project", { name: "App" });
    await tool("cloud_update_project", { id: project.id, color: "#2563eb" });
    await tool("cloud_list_projects");
    const { id } = (
      await tool("cloud_save_wireframe", {
        name: "Home",
        code: source,
        projectId: project.id,
        tags: ["app"],
        isPublic: true,
      })
    ).wireframe;
    await tool("cloud_update_wireframe", { id, code: edited });
    await tool("cloud_get_wireframe", { id });
    await tool("cloud_list_wireframes", { tags: ["app"] });
    await tool("cloud_diff_versions", { wireframeId: id, versionA: 1, versionB: 2 });
    await tool("cloud_restore_version", { wireframeId: id, version: 1 });
    for (const name of ["cloud_get_versions", "cloud_create_share_link", "cloud_list_shares"])
      await tool(name, { wireframeId: id });
    const { share } = await tool("cloud_create_share_link", { wireframeId: id });
    await tool("cloud_revoke_share", { wireframeId: id, id: share.id });
    await tool("gallery");
    await tool("cloud_delete_wireframe", {
      id: (await tool("cloud_save_wireframe", { name: "Draft", code: source })).wireframe.id,
    });
    for (const name of ["account_balance", "account_subscription", "account_transactions", "pricing"])
      await call(`wireweave_${name}`, {}, { fails: true });
  },
});
