import { defineTool, type Tool } from "@core/mcp-kit";
import { type Operation, ROUTES, type Route } from "@core/wireweave-library/routes";
import { apiSettings } from "../settings.ts";

/** The key alone chooses the side, so a failure on one never falls back to the other. */
function libraryTool(
  name: string,
  operation: Operation,
  effect: Tool["effect"],
  description: string,
  idempotent?: boolean,
): Tool {
  const route: Route = ROUTES[operation];
  return defineTool({
    name: `wireweave_${name}`,
    description,
    toolset: "library",
    effect,
    idempotent,
    openWorld: true,
    input: route.input,
    async run(args, context) {
      if (!context.setting(apiSettings.key))
        return (await import("../library/local.ts")).callLocal(operation, args, context);
      return (await import("../library/remote.ts")).callRemote(operation, args, context);
    },
  });
}

// biome-ignore format: one tool a line
export const libraryTools = [
  libraryTool("cloud_list_projects", "listProjects", "read", "List the projects that wireframes are saved in."),
  libraryTool("cloud_create_project", "createProject", "write", "Create a project to group wireframes."),
  libraryTool("cloud_update_project", "updateProject", "destructive", "Rename, describe, recolour or archive a project.", true),
  libraryTool("cloud_list_wireframes", "listWireframes", "read", "List saved wireframes, by project or tags."),
  libraryTool("cloud_get_wireframe", "getWireframe", "read", "Get a saved wireframe with its code."),
  libraryTool("cloud_save_wireframe", "saveWireframe", "write", "Save a new wireframe: on this machine, or remotely if WIREWEAVE_API_KEY is set."),
  libraryTool("cloud_update_wireframe", "updateWireframe", "destructive", "Edit a saved wireframe. New code, or edits to it, add a version."),
  libraryTool("cloud_delete_wireframe", "deleteWireframe", "destructive", "Delete a wireframe, its versions and its shares for good.", true),
  libraryTool("cloud_get_versions", "getVersions", "read", "List the versions of a saved wireframe."),
  libraryTool("cloud_restore_version", "restoreVersion", "destructive", "Make an earlier version current again, as a new version."),
  libraryTool("cloud_create_share_link", "createShare", "write", "Share a saved wireframe as a click-through page. With no key it is a local file, with no password or expiry."),
  libraryTool("cloud_list_shares", "listShares", "read", "List the shares of a saved wireframe."),
  libraryTool("cloud_revoke_share", "revokeShare", "destructive", "Withdraw one share, by the id that cloud_list_shares gives.", true),
  libraryTool("cloud_diff_versions", "diffVersions", "read", "Compare two versions of a saved wireframe."),
  libraryTool("gallery", "gallery", "read", "Browse the wireframes that were saved with isPublic."),
];
