import { defineResource } from "@core/mcp-kit";

type Doctrine = typeof import("@core/adia-app/doctrine");

const guide = (name: string, description: string, pick: (doctrine: Doctrine) => string | Promise<string>) =>
  defineResource({
    uri: `adia://factory/${name}`,
    name,
    description,
    mimeType: "text/markdown",
    read: async () => pick(await import("@core/adia-app/doctrine")),
  });

export const resources = [
  guide("shell-selection", "Which shell suits an app, and how its parts nest.", ({ shellSelection }) => shellSelection),
  guide("data-wiring", "Five ways to move data, and when to use each.", ({ dataWiring }) => dataWiring),
  guide("token-pairing-laws", "Which text token goes on which background.", ({ tokenPairingLaws }) => tokenPairingLaws),
  guide("pattern-index", "Every pattern of the kit, with its chunks.", ({ patternIndex }) => patternIndex()),
];
