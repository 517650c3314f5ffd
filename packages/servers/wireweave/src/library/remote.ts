import { UserError } from "@core/diagnostics";
import type { Context } from "@core/mcp-kit";
import { echoed, editedCode } from "@core/wireweave-library";
import { type InputOf, type Operation, ROUTES } from "@core/wireweave-library/routes";
import { asOutput, callApi } from "./proxy.ts";

async function withEditsMade({ edits, ...update }: InputOf<"updateWireframe">, context: Context) {
  if (!edits?.length) return update;
  const reply = Object(await callApi(ROUTES.getWireframe, { id: update.id }, context));
  const { code, version } = reply.wireframe ?? reply;
  if (typeof code !== "string")
    throw new UserError(
      "API_ERROR",
      "The API gave no code to edit, so nothing was changed. Send code in place of edits.",
    );
  return { expectedVersion: version, ...update, code: editedCode(code, { ...update, edits }) };
}

/** The hosted service knows neither `edits` nor `echo`, so both are done on this side. */
export async function callRemote(operation: Operation, { echo, ...args }: Record<string, unknown>, context: Context) {
  const sent =
    operation === "updateWireframe" ? await withEditsMade(args as InputOf<"updateWireframe">, context) : args;
  const output = asOutput(await callApi(ROUTES[operation], sent, context));
  return typeof output === "string" ? output : echoed(output, echo !== false);
}
