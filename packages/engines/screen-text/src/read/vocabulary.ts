import type { Kind } from "@core/screen/sketch";

const ending = (words: string) => new RegExp(`(^| )(${words})( in \\S+| \\d| again)?$`);

/** What a label says of its field, where no widget is named. The first match wins. */
const IMPLIED: [Kind, RegExp][] = [
  [
    "checkbox",
    /^(remember me|keep me|i (agree|accept|consent|confirm|am|have)|(agree to|accept)( the)? terms|terms( and conditions| of service)?$|subscribe to|opt.in)/,
  ],
  ["switch", /^(enable|allow|turn on) |^dark mode$|(^| )notifications$|enabled$/],
  ["input", / or |^(time ?zone name|user ?name)$/],
  ["password", ending("password|passphrase|passcode|password confirmation|secret")],
  ["email", ending("e-?mail|e-?mail address")],
  ["phone", ending("(tele)?phone|mobile|(tele|cell )?phone number|mobile number")],
  ["code", ending("otp|pin|(verification|one-time|2fa|otp) code")],
  ["url", ending("url|website|homepage")],
  ["datetime", ending("date and time|date & time|date/time")],
  ["date", /(^| )(date|birthday|dob|deadline|check-?in|check-?out day)$|^date /],
  ["number", / in (seconds|minutes|hours|days|weeks|months|years|k?g|[ckm]?m|miles|lbs?)$/],
  ["time", ending("time")],
  ["number", /^(number of|how many) /],
  [
    "number",
    ending(
      "amount|quantity|qty|price|cost|age|count|weight|height|width|length|budget|salary|hours|minutes|days|nights|year|guests|seats|servings|duration|distance|(party|team|group) size|percentage|temperature|mileage|capacity|depth|passengers|attendees|adults|children|portions",
    ),
  ],
  [
    "textarea",
    ending(
      "message|comments?|notes?|description|bio|feedback|details|remarks|instructions|summary|requests|review|cover letter",
    ),
  ],
  ["rating", /(^| )ratings?$|^rate /],
  ["file", /(^| )(attachments?|resume|résumé|cv)$|^upload /],
  ["search", /^search( |$)/],
  ["select", ending("country|language|currency|time ?zone|gender|priority|category|role|status")],
  [
    "input",
    ending(
      "name|title|subject|address|street|city|state|zip|postcode|code|number|id|company|cvc|cvv|type|size|location|reason",
    ),
  ],
];

export function impliedKind(label: string): Kind | undefined {
  const words = label.toLowerCase();
  return IMPLIED.find(([, sign]) => sign.test(words))?.[0];
}

/** Words that ask for a chart or a table, though they name neither. */
export const CHARTED =
  /\b(?:trends?|breakdown|growth|funnel|mix|share|distribution|visuali[sz]ations?|over time|patterns|analysis|segments|curves?|split|infographics)(?: (?:of|for|across) |$)|(?<!ed) (?:by|per) /i;
export const TABULAR =
  /^(?:top|bottom) (?:\d+ |.*s\b)|^(?:recent|latest|upcoming|incoming|busiest) |\b(?:queue|inventory|matrix|leaderboard|roster|backlog|comparison|ranking)s?$/i;

/** A label that starts with one of these, and names no field, is a button. */
export const ACTION =
  /^(submit|save|cancel|send|reset|delete|remove|add|create|edit|update|apply|confirm|close|continue|next|back|previous|finish|done|ok|approve|reject|decline|accept|export|import|download|print|share|retry|refresh|clear|discard|publish|register|subscribe|buy|pay|checkout|sign (in|up|out)|log ?(in|out)|get started|learn more|follow|invite|skip|undo|reserve|redeem|donate|enroll?|verify|calculate|upgrade|join|place order|(book|order) now)( |$)/i;
