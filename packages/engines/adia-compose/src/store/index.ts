export { qualityMetrics, trainingGaps } from "./metrics.ts";
export { type Execution, type State, Store, type Stored } from "./store.ts";
