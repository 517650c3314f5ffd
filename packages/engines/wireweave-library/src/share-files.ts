import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { UserError } from "@core/diagnostics";
import { writeAtomic } from "@core/files";
import { sharePage } from "./share-page.ts";
import type { Sharing } from "./shares.ts";

/** Each share is one self-contained page in `folder`. */
export function fileSharing(folder: string): Sharing {
  const pathOf = (wireframeId: string, shareId: string) => join(folder, wireframeId, `${shareId}.html`);
  return {
    async publish(draft, { password, expiresInDays }, { code, version }) {
      if (password || expiresInDays !== undefined) {
        throw new UserError(
          "NEEDS_TEAM_SERVER",
          "A password or an expiry needs the team server (wireweave-api): a local share is a file, which can enforce neither. " +
            "Nothing was shared. Leave them out, or set WIREWEAVE_API_URL and WIREWEAVE_API_KEY to a team server.",
        );
      }
      await writeAtomic(
        pathOf(draft.wireframe_id, draft.id),
        sharePage({ title: draft.title, code, allowCopy: draft.allow_copy === 1 }) ?? "",
      );
      return { version };
    },
    locate({ wireframe_id, id, version }) {
      const path = pathOf(wireframe_id, id);
      if (!existsSync(path)) return { access: "Its file is not on this machine. Create a new share." };
      const access = `Not online. This file is on the machine that runs this server; only people there, or whom you send it to, can open it. It shows version ${version}.`;
      return { url: pathToFileURL(path).href, path, access };
    },
    withdraw: (wireframeId, shareId) =>
      rm(shareId ? pathOf(wireframeId, shareId) : join(folder, wireframeId), { recursive: true, force: true }),
  };
}
