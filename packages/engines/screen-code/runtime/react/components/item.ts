import type { LucideIcon } from "lucide-react";
import type { Destination } from "./link";

/** One line of a nav, a menu or a breadcrumb. With `items`, it heads a group. */
export interface Item extends Destination {
  label: string;
  icon?: LucideIcon;
  disabled?: boolean;
  hidden?: boolean;
  danger?: boolean;
  /** A rule stands before it. */
  divided?: boolean;
  items?: readonly Item[];
}
