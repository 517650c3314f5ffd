import { isObject, pointerPart } from "@core/json";
import { asList, type Json } from "../dialects.ts";
import { choiceHint, type Issue, meant, quote, type Report } from "../issues.ts";
import { wiringCatalog, wiringRegistry } from "../wiring.ts";
import type { Surface } from "./surface.ts";

function section(message: Json, outer: string, inner: string): [Json, string][] {
  const value = message[outer];
  const [items, at] = isObject(value) ? [value[inner], `/${outer}/${inner}`] : [value, `/${outer}`];
  return asList(items).flatMap((item, index): [Json, string][] => (isObject(item) ? [[item, `${at}/${index}`]] : []));
}

/** Every object that names a handler: actions, what follows them, and lifecycle steps. */
function steps(value: unknown, at: string): [Json, string][] {
  if (typeof value !== "object" || !value) return [];
  const inner = Object.entries(value).flatMap(([key, each]) =>
    key === "config" ? [] : steps(each, `${at}/${pointerPart(key)}`),
  );
  return isObject(value) && typeof value.handler === "string" ? [[value, at], ...inner] : inner;
}

export function checkWiring(surface: Surface, report: Report): void {
  const declared = (outer: string, inner: string) =>
    new Set(surface.wiring.flatMap(({ message }) => section(message, outer, inner).map(([{ id }]) => String(id))));
  const known = {
    component: surface.nodes,
    controller: declared("state", "controllers"),
    source: declared("data", "sources"),
  };
  let guesses = 0;

  for (const { message, path } of surface.wiring) {
    const issue = (at: string, text: string, hint: string): Issue => ({
      code: "wiring",
      message: text,
      path: path + at,
      surfaceId: surface.id,
      hint,
    });
    const mustName = (kind: keyof typeof known, id: unknown, at: string) => {
      if (typeof id !== "string" || known[kind].has(id) || surface.damaged) return;
      const guess = guesses++ < 25 ? meant(id, [...known[kind].keys()]) : undefined;
      const fault = issue(
        at,
        `No ${kind} has the id ${quote(id)}.`,
        guess ? `Use ${quote(guess)}.` : `Declare that ${kind}, or name another.`,
      );
      (surface.complete ? report.errors : report.warnings).push(fault);
    };
    const shouldBe = (kind: string, name: unknown, names: string[], at: string) => {
      if (typeof name !== "string" || names.includes(name)) return;
      report.warnings.push(
        issue(at, `${quote(name)} is not a built-in ${kind}, so the app must register it.`, choiceHint(name, names)),
      );
    };

    for (const key of ["data", "state", "lifecycle"].filter((each) => Array.isArray(message[each]))) {
      report.warnings.push(
        issue(
          `/${key}`,
          `The runtime does not act on "${key}" given as a list.`,
          "Give an object: data {sources}, state {controllers}, lifecycle {onMount}.",
        ),
      );
    }
    for (const [{ uri }, at] of section(message, "data", "sources")) {
      shouldBe("URI scheme", /^([\w+-]+):\/\//.exec(String(uri))?.[1], wiringRegistry.uriSchemes, `${at}/uri`);
    }
    for (const [{ type, host }, at] of section(message, "state", "controllers")) {
      shouldBe("controller", type, wiringRegistry.controllers, `${at}/type`);
      mustName("component", host, `${at}/host`);
    }
    for (const [{ host }, at] of section(message, "provides", "")) mustName("component", host, `${at}/host`);
    for (const [step, at] of [...steps(message.actions, "/actions"), ...steps(message.lifecycle, "/lifecycle")]) {
      const [config, configAt] = isObject(step.config) ? [step.config, `${at}/config`] : [step, at];
      shouldBe("handler", step.handler, wiringRegistry.handlers, `${at}/handler`);
      mustName("controller", config.controllerId, `${configAt}/controllerId`);
      mustName("source", config.sourceId, `${configAt}/sourceId`);
      if (isObject(step.event)) mustName("component", step.event.target, `${at}/event/target`);
      else if (typeof step.event === "string") {
        report.warnings.push(
          issue(
            `${at}/event`,
            "The runtime does not act on an event given as text.",
            `Write {"event": ${quote(step.event)}, "target": "<id>"}.`,
          ),
        );
      }
      const lacking = wiringCatalog.handlers
        .find(({ type }) => type === step.handler)
        ?.required.filter((key) => !(key in config));
      if (lacking?.length)
        report.warnings.push(issue(configAt, `${step.handler} lacks ${lacking.join(" and ")}.`, 'Add it to "config".'));
    }
  }
}
