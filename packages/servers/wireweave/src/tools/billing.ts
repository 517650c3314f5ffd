import { defineTool } from "@core/mcp-kit";
import * as z from "zod";

function billingTool(name: string, path: string, description: string, input: z.ZodType<object> = z.object({})) {
  return defineTool({
    name: `wireweave_${name}`,
    description: `${description} Needs WIREWEAVE_API_KEY.`,
    toolset: "account",
    effect: "read",
    openWorld: true,
    input,
    async run(args, context) {
      const { callApi, asOutput } = await import("../library/proxy.ts");
      return asOutput(await callApi({ method: "GET", path: `/billing/${path}` }, args, context));
    },
  });
}

const transactionFilter = z.object({
  limit: z.number().optional().meta({ default: 20 }),
  type: z.enum(["purchase", "subscription", "usage", "refund", "bonus", "admin"]).optional(),
});

export const billingTools = [
  billingTool("account_balance", "balance", "Credits left in the hosted account."),
  billingTool("account_subscription", "subscription", "The plan of the hosted account."),
  billingTool(
    "account_transactions",
    "transactions",
    "Credits bought and spent in the hosted account.",
    transactionFilter,
  ),
  billingTool("pricing", "pricing", "Plans and prices of the hosted service."),
];
