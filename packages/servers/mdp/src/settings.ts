import { defineSetting, onOrOff, optionalText } from "@core/mcp-kit";

export const settings = {
  basePath: defineSetting({
    env: "MLANG_BASE_PATH",
    flag: "base-path",
    description: "The folder of policies and capsules. Default: .mlang in the project.",
    schema: optionalText(),
  }),
  policyPath: defineSetting({
    env: "MLANG_POLICY_PATH",
    description: "The policy registry. Default: .mlang/policies.",
    schema: optionalText(),
  }),
  statePath: defineSetting({
    env: "MLANG_STATE_PATH",
    description: "The capsule files. Default: .mlang/state/capsules.",
    schema: optionalText(),
  }),
  dottedNames: defineSetting({
    env: "MLANG_DOTTED_NAMES",
    flag: "dotted-names",
    isSwitch: true,
    description: "List policy.get in place of policy_get, and so on. Both spellings always work in calls.",
    schema: onOrOff(),
  }),
  poll: defineSetting({
    env: "MLANG_POLL",
    flag: "poll",
    isSwitch: true,
    description:
      "Look at every capsule and rule file on each call, for a network or container mount that reports no changes.",
    schema: onOrOff(),
  }),
};
