import { defineServer } from "@core/mcp-kit";
import pkg from "../package.json";
import { settingAliases, settings } from "./settings.ts";
import { store } from "./store.ts";
import { assembleContext } from "./tools/assemble-context.ts";
import { checkAntiPatterns } from "./tools/check-anti-patterns.ts";
import { classifyIntent } from "./tools/classify-intent.ts";
import { composeFromChunks } from "./tools/compose-from-chunks.ts";
import { convertHtml } from "./tools/convert-html.ts";
import { generateUi } from "./tools/generate-ui.ts";
import { getChunk } from "./tools/get-chunk.ts";
import { getComponentMap } from "./tools/get-component-map.ts";
import { getComposition } from "./tools/get-composition.ts";
import { getGraph } from "./tools/get-graph.ts";
import { getQualityMetrics } from "./tools/get-quality-metrics.ts";
import { getState } from "./tools/get-state.ts";
import { getTrainingGaps } from "./tools/get-training-gaps.ts";
import { getTraits } from "./tools/get-traits.ts";
import { getWiringCatalog } from "./tools/get-wiring-catalog.ts";
import { listPatterns } from "./tools/list-patterns.ts";
import { lookupChunk } from "./tools/lookup-chunk.ts";
import { lookupComponent } from "./tools/lookup-component.ts";
import { planAppState } from "./tools/plan-app-state.ts";
import { previewUi } from "./tools/preview-ui.ts";
import { refineComposition } from "./tools/refine-composition.ts";
import { refineUi } from "./tools/refine-ui.ts";
import { reportIssue } from "./tools/report-issue.ts";
import { resolveComposition } from "./tools/resolve-composition.ts";
import { runEval } from "./tools/run-eval.ts";
import { searchChunks } from "./tools/search-chunks.ts";
import { searchPatterns } from "./tools/search-patterns.ts";
import { serverStatus } from "./tools/server-status.ts";
import { submitFeedback } from "./tools/submit-feedback.ts";
import { validateSchema } from "./tools/validate-schema.ts";
import { zettelStats } from "./tools/zettel-stats.ts";

export const server = defineServer({
  // The key that hosts already have for the original.
  key: "adia-ui",
  package: pkg,
  skill: () => import("./skill.ts"),
  instructions:
    "Write the screen as a wireframe and pass that to generate_ui: it is drawn exactly. A sentence alone gives a stock screen; when confidence is low, edit the wireframe that comes back. Look at the result with preview_ui, and make small changes with refine_ui.",
  tools: [
    generateUi,
    refineUi,
    previewUi,
    getComponentMap,
    lookupComponent,
    lookupChunk,
    getTraits,
    getWiringCatalog,
    listPatterns,
    serverStatus,
    searchChunks,
    getChunk,
    searchPatterns,
    getComposition,
    getGraph,
    resolveComposition,
    zettelStats,
    composeFromChunks,
    refineComposition,
    getState,
    reportIssue,
    planAppState,
    classifyIntent,
    assembleContext,
    validateSchema,
    checkAntiPatterns,
    convertHtml,
    submitFeedback,
    getQualityMetrics,
    getTrainingGaps,
    runEval,
  ],
  settings,
  settingAliases,
  check: async (context) =>
    `${(await (await context.use(store)).summaries("execution")).length} executions are stored.`,
});
