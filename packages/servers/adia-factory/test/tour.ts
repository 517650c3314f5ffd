import { cpSync } from "node:fs";
import { join } from "node:path";
import { defineTour, extra } from "@core/tooling/testing";

export default defineTour({
  firstAnswer: "orient_app",
  prepare: async (dir) => ({ cwd: dir }),
  async run(call, folder, size) {
    await call("scaffold_app", { name: "Tour", shell: "simple" });
    await call("scaffold_page", { name: "About", outDir: "tour/app" });
    await call("scaffold_component", { name: "price tag", outDir: "tour/app/shared" });
    const components = join(folder, "tour/app/shared/components");
    extra(size, (n) =>
      cpSync(join(components, "price-tag"), join(components, `copy-${n}/price-tag`), { recursive: true }),
    );
    await call("orient_app", { path: "tour" });
    await call("audit_structure", { path: "tour" });
    await call("verify_surface", { path: "tour" });
    await call("factory_status", {});
  },
});
