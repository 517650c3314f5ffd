import { defineTour, extra } from "@core/tooling/testing";

export default defineTour({
  firstAnswer: "generate_ui",
  // Later steps read the whole of a large result.
  prepare: (_folder, size) => ({ env: size > 1 ? { MCP_KIT_MAX_RESULT_CHARS: "0" } : {} }),
  async run(call, _folder, size) {
    const intent = "Boat hire: Name, a Boat choice (Canoe, Dinghy) and a Book button";
    const cards = extra(
      size,
      (n) => `card "Trip ${n}" { text "Leaves at ${n}" input "Seats ${n}" button "Hold ${n}" }`,
    );
    const screen = size > 1 ? { wireframe: `page "Boat hire" { input "Name" ${cards.join("\n")} }` } : { intent };
    const longIntent = [intent, ...extra(size, (n) => `a Seats ${n} field`)].join(", ");
    const sections = extra(
      size,
      (n) => `<section><h2>Trip ${n}</h2><label>Seats <input></label><button>Hold</button></section>`,
    ).join("\n");
    const { executionId, messages } = (await call("generate_ui", { ...screen, sessionId: "tour" })).json;
    await call("refine_ui", { executionId, intent: "add a Phone field after Name" });
    await call("preview_ui", { executionId });
    await call("validate_schema", { messages: JSON.stringify(messages) });
    await call("submit_feedback", { executionId, rating: 4 });

    const { state_id } = (await call("compose_from_chunks", { intent: "a sidebar nav and a table of users" })).json;
    await call("refine_composition", { state_id, intent: "add a warning alert" });
    await call("get_state", { state_id });
    await call("report_issue", { state_id, reason: "The table is too wide." });

    await call("lookup_component", { type: "Button" });
    await call("lookup_chunk", { component_name: "nav-ui" });
    await call("get_traits", { category: "animation-feedback" });
    await call("list_patterns", { domain: "commerce" });
    await call("search_chunks", { query: "password reset" });
    await call("search_patterns", { query: "dashboard" });
    for (const tool of ["get_chunk", "get_composition", "resolve_composition"]) await call(tool, { name: "login" });
    await call("get_graph", { node: "Rating" });
    await call("plan_app_state", size > 1 ? screen : { prompt: intent });
    await call("classify_intent", { text: longIntent });
    await call("assemble_context", { intent: longIntent });
    await call("check_anti_patterns", { html: `<div><input></div>${sections}` });
    await call("convert_html", { html: `<form><label>Name <input></label><button>Go</button></form>${sections}` });
    await call("run_eval", { limit: size + 1 });
    const withoutArguments =
      "get_component_map get_wiring_catalog server_status zettel_stats get_quality_metrics get_training_gaps";
    for (const tool of withoutArguments.split(" ")) await call(tool);
  },
});
