export { planAppState } from "./app-state.ts";
export { chunksOf, componentMap, describeComponent } from "./components.ts";
export { assembleContext, classifyIntent } from "./context.ts";
