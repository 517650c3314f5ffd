import type { Screen } from "@core/screen";
import type { Losses } from "@core/screen-formats/shared";

export interface CodeFile {
  /** From the export's folder, with forward slashes. */
  path: string;
  text: string;
  /** The paths of the export's files that it imports. */
  needs: string[];
  /** A helper is written only for the files that need it. A vendor's file is copied as it is, and never merged. */
  role?: "helper" | "vendor";
}

/** A project's own component, which stands for a kind or for a design's component. */
export interface OwnComponent {
  /** An import path. One that starts with a dot is from the export's folder. */
  from: string;
  name: string;
  /** By our name for a prop, the component's. `null` leaves the prop out. */
  props?: Record<string, string | null>;
}

export type RouterName = "next" | "tanstack" | "react-router" | "expo";

export interface Router {
  name: RouterName;
  /** The package that it is imported from. */
  package: string;
  /** Where its route files go, from the export's folder. Without it, none are written. */
  folder?: string;
  /** The folders between the router's own and `folder`. */
  above?: string[];
  /** In React Router's framework mode, its routes.ts from the project's root, and `folder` from that file. */
  config?: { path: string; folder: string; isFlat: boolean };
  /** The app's layout has a `<main>` already. */
  hasMain?: boolean;
}

/** How a project wants its code. */
export interface Conventions {
  /** What an Adia app is called. */
  name?: string;
  /** Where the export goes, from the project's root. */
  folder?: string;
  /** The import paths of its shadcn/ui components and of `cn`. */
  ui?: string;
  utils?: string;
  /** It has server components, so ours must say "use client". */
  rsc?: boolean;
  /** Its components are built on Base UI, and not on Radix. */
  isBaseUi?: boolean;
  isTailwind3?: boolean;
  hasSafeArea?: boolean;
  router?: Router;
  components?: Record<string, OwnComponent>;
  /** The `names` of the last export. */
  known?: Record<string, string>;
}

export interface Written {
  /** Not yet formatted. The first is the entry. */
  files: CodeFile[];
  names: Record<string, string>;
}

export type CodeWriter = (screen: Screen, losses: Losses, conventions: Conventions) => Promise<Written>;
