import { defineTour, extra } from "@core/tooling/testing";

const update = (component, more = []) => ({
  version: "v0.9",
  updateComponents: { surfaceId: "s", components: [{ id: "root", ...component }, ...more] },
});

export default defineTour({
  firstAnswer: "validate_document",
  async run(call, _folder, size) {
    const lines = extra(size, (n) => ({ id: `t${n}`, component: "Text", text: `Line ${n}` }));
    const root =
      size > 1 ? { component: "Column", children: lines.map(({ id }) => id) } : { component: "Text", text: "Hello" };
    await call("validate_document", { messages: JSON.stringify([update(root, lines)]) });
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
