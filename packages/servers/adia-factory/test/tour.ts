import { defineTour } from "@core/tooling/testing";

export default defineTour({
  firstAnswer: "orient_app",
  prepare: async (dir) => ({ cwd: dir }),
  async run(call) {
    await call("scaffold_app", { name: "Tour", shell: "simple" });
    await call("scaffold_page", { name: "About", outDir: "tour/app" });
    await call("scaffold_component", { name: "price tag", outDir: "tour/app/shared" });
    await call("orient_app", { path: "tour" });
    await call("audit_structure", { path: "tour" });
    await call("verify_surface", { path: "tour" });
    await call("factory_status", {});
  },
});
