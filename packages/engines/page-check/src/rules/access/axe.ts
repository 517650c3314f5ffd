import type { Rule } from "../rule.ts";
import { NAME_RULES } from "./unnamed-control.ts";

export const axe: Rule = {
  name: "axe",
  group: "access",
  severity: "warning",
  about: "Any other serious or critical finding of axe-core, such as low contrast or an image with no `alt`.",
  fix: "See the rule of that name in axe-core's documentation.",
  fromAxe: ({ id, impact, help }) =>
    NAME_RULES.includes(id) || !/serious|critical/.test(impact)
      ? undefined
      : { text: `${id}: {}`, cause: id, fix: `${help}.` },
};
