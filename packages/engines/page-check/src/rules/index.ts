import { axe } from "./access/axe.ts";
import { unnamedControl } from "./access/unnamed-control.ts";
import { deadControl } from "./controls/dead-control.ts";
import { dialogTraps } from "./controls/dialog-traps.ts";
import { keyboardUnreachable } from "./controls/keyboard-unreachable.ts";
import { pressBreaks } from "./controls/press-breaks.ts";
import { requiredUnenforced } from "./controls/required-unenforced.ts";
import { blankPage } from "./health/blank-page.ts";
import { brokenLink } from "./health/broken-link.ts";
import { consoleError } from "./health/console-error.ts";
import { errorOverlay } from "./health/error-overlay.ts";
import { failedRequest } from "./health/failed-request.ts";
import { junkValue } from "./health/junk-value.ts";
import { pageHangs } from "./health/page-hangs.ts";
import { stillLoading } from "./health/still-loading.ts";
import { uncaughtException } from "./health/uncaught-exception.ts";
import { controlCovered } from "./layout/control-covered.ts";
import { controlUnreachable } from "./layout/control-unreachable.ts";
import { labelTruncated } from "./layout/label-truncated.ts";
import { sidewaysScroll } from "./layout/sideways-scroll.ts";
import { textCovered } from "./layout/text-covered.ts";
import { textCutOff } from "./layout/text-cut-off.ts";
import { textInvisible } from "./layout/text-invisible.ts";
import { textOverlap } from "./layout/text-overlap.ts";
import { textSpills } from "./layout/text-spills.ts";
import { wordBroken } from "./layout/word-broken.ts";
import type { Rule } from "./rule.ts";
import { stateCrash } from "./states/state-crash.ts";
import { stateJunk } from "./states/state-junk.ts";
import { stateLayout } from "./states/state-layout.ts";
import { stateSilent } from "./states/state-silent.ts";

/** The one table of rules, in the order in which their faults are listed. */
export const RULES: Rule[] = [
  uncaughtException,
  pageHangs,
  errorOverlay,
  failedRequest,
  blankPage,
  junkValue,
  brokenLink,
  consoleError,
  stillLoading,
  controlCovered,
  sidewaysScroll,
  controlUnreachable,
  textCutOff,
  textInvisible,
  textCovered,
  textOverlap,
  textSpills,
  wordBroken,
  labelTruncated,
  pressBreaks,
  dialogTraps,
  requiredUnenforced,
  deadControl,
  keyboardUnreachable,
  unnamedControl,
  axe,
  stateCrash,
  stateJunk,
  stateLayout,
  stateSilent,
];
