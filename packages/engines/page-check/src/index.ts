export { checkPage } from "./check.ts";
export type {
  Check,
  CheckOptions,
  Fault,
  Mock,
  NotChecked,
  RuleOptions,
  SharedBrowser,
  Step,
  Verdict,
  VisitOptions,
} from "./options.ts";
