import { defineTour } from "@core/tooling/testing";

const update = (component) => ({
  version: "v0.9",
  updateComponents: { surfaceId: "s", components: [{ id: "root", ...component }] },
});

export default defineTour({
  firstAnswer: "validate_document",
  async run(call) {
    await call("validate_document", { messages: JSON.stringify([update({ component: "Text", text: "Hello" })]) });
    await call("validate_document", {
      messages: JSON.stringify(update({ component: "Dial" })),
      catalog: { components: { Dial: {} } },
    });
    await call("get_registry_map", {});
    await call("get_wiring_registry", {});
    await call("get_catalog_ladder", { tier: "basic" });
    await call("protocol_status", {});
  },
});
