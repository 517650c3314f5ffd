// What a tool list needs. Nothing here may import the rest of the engine.

export const CODE_FORMATS = ["react", "react-native", "adia-app"] as const;
export type CodeFormat = (typeof CODE_FORMATS)[number];
