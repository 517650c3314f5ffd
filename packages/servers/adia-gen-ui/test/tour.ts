import { defineTour } from "@core/tooling/testing";

export default defineTour({
  firstAnswer: "generate_ui",
  async run(call) {
    const intent = "Boat hire: Name, a Boat choice (Canoe, Dinghy) and a Book button";
    const { executionId, messages } = (await call("generate_ui", { intent, sessionId: "tour" })).json;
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
    await call("plan_app_state", { prompt: intent });
    await call("classify_intent", { text: intent });
    await call("assemble_context", { intent });
    await call("check_anti_patterns", { html: "<div><input></div>" });
    await call("convert_html", { html: "<form><label>Name <input></label><button>Go</button></form>" });
    await call("run_eval", { limit: 2 });
    const withoutArguments =
      "get_component_map get_wiring_catalog server_status zettel_stats get_quality_metrics get_training_gaps";
    for (const tool of withoutArguments.split(" ")) await call(tool);
  },
});
