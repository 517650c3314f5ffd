import { find, isCapitalised, keysOf, pattern, type Token } from "./tokens.ts";

/** What joins a phrase to the one before it. */
export type Joint = "start" | "," | "and" | "or" | "next" | "with" | ":" | "beside" | "below" | "under" | "opens";

export interface Piece {
  joint: Joint;
  /** The words and marks that make the joint. */
  joining: Token[];
  tokens: Token[];
}

const HOLDS =
  "has|have|contains?|includes?|shows?|displays?|lists|holds|offers|asks?( \\S+)? for|collects?|captures?|needs|features";
const DOES = "enter|pick|choose|select|set|type|write|fill|see|upload|rate|tick|check|give|provide";
const JOINTS = Object.entries({
  opens: "(that |which |to )(opens?|launch(es)?)(?= an? )|opening(?= an? )",
  with: `with|w/|((that|which|should|must|will|to) )(${HOLDS})|has|contains|includes|shows|displays|asks for|containing|including|showing|displaying|comparing|listing|offering|having|featuring|collecting|asking( \\S+)? for|(consisting|made up) of|asking(?= ")|((that|which) )?asks(?= ")|needs(?= (an?|two|three|four) )|(where|so( that)?|in which) (the |an? )?\\S+( can| may| must|(?= (${DOES})(e?s)? ))|((that|which) (lets|allows)|letting|allowing) (the |an? )?\\S+( to)?`,
  next: "(finish|end|start|begin|close)(e?s|ing)? with(?= (an?|the|two) )|then|followed by|after that|plus|as well as|(along|together) with",
  beside: '(next to|beside|alongside)(?= (an?|") )',
  below: '(above|over|on top of)(?= (an? |the \\S+ "))',
  under: '(under|underneath|below|beneath)(?= (an? |the \\S+ "))',
  and: "and|\\+(?= \\S*[^\\d ])",
  or: "or|/|\\|",
  ",": ",|>|→|->",
  ":": ":|-|–|—|=",
}).map(([joint, words]) => [joint as Joint, new RegExp(`^(?:${words})(?= |$)`)] as const);

/** Runs of words in which "and", "with" and the like join nothing. */
const IDIOM = pattern(
  "^(terms and conditions|date and time(?! \\S+s( |$))|drag and drop|q and a|health and safety|research and development|profit and loss|" +
    "(sign in|sign up|log in|login|continue|pay|share|chat|connect) with(?! (an?|e-?mail|username|password) )(?= \\S+( button| link| buttons| ,| and|$))|between \\S*\\d\\S* and|\\d\\S* [-–] \\d\\S*|" +
    'with (a |the )?(placeholder|default|hint|label|title|value|max|min|maximum|minimum|range)( text| value)?(?= (of )?("|\\S*\\d)))',
);
const SPEECH = /^(saying|says|reading|reads)$/;
const isFigure = (token: Token | undefined) => /^[~+-]?\p{Sc}?\d/u.test(token?.key ?? "");

/** Unquoted speech runs on to a comma, or to the "and" before the next widget. */
function speechLength(rest: Token[]): number {
  return find(rest, pattern(",|(and|with|plus) (an?|the)|and \\S+( and \\S+)? buttons?"))?.start ?? rest.length;
}

export function splitPieces(tokens: Token[]): Piece[] {
  const pieces: Piece[] = [{ joint: "start", joining: [], tokens: [] }];
  for (let at = 0; at < tokens.length; ) {
    const piece = pieces.at(-1) as Piece;
    const ahead = tokens.slice(at, at + 8);
    const keys = keysOf(ahead);
    const isSpeech =
      SPEECH.test(ahead[0]?.key ?? "") &&
      ahead[1]?.type === "word" &&
      /^\p{Ll}/u.test(ahead[0]?.text ?? "") &&
      piece.tokens.length > 0;
    // "Revenue: $5" is one phrase, and "Sizes: 40, 41" is not.
    const isValue =
      /^[:=]$/.test(ahead[0]?.key ?? "") &&
      isFigure(ahead[1]) &&
      !(/^(,|or)$/.test(ahead[2]?.key ?? "") && isFigure(ahead[3])) &&
      (ahead[3]?.type ?? "mark") !== "group" &&
      (pieces.length > 1 || !/^\S+ \d+ \p{L}{4}/u.test(keys));
    const kept = isSpeech ? speechLength(tokens.slice(at, at + 60)) : find(ahead, IDIOM)?.end;
    // A capital shows that a word such as "Shows" or "Listing" is part of a label.
    const isLabelWord = /^\p{Lu}\p{Ll}/u.test(ahead[0]?.text ?? "") && at > 0;
    // In '"Best day?" options Saturday, Sunday' a "with" is left out.
    if (
      /^(options|choices|columns)$/.test(ahead[0]?.text ?? "") &&
      ahead[1]?.type !== "mark" &&
      ahead[1]?.type !== "group" &&
      isCapitalised(ahead[1]) &&
      piece.tokens.some((token) => token.type !== "group" && /^(\p{Lu}|$)/u.test(token.key && token.text)) &&
      piece.tokens.length + pieces.length > 2
    ) {
      pieces.push({ joint: "with", joining: [], tokens: [] });
      continue;
    }
    const isAmpersand =
      ahead[0]?.key === "&" && /^\p{Ll}/u.test(ahead[1]?.text ?? "") && ahead[1]?.key !== "conditions";
    const [joint, words] =
      (isAmpersand && (["and", "&"] as const)) ||
      (!kept &&
        !isLabelWord &&
        !isValue &&
        JOINTS.map(([name, sign]) => [name, sign.exec(keys)?.[0]] as const).find(([, match]) => match)) ||
      [];
    const length = kept || (isValue ? 1 : words?.split(" ").length) || 1;
    const taken = tokens.slice(at, at + length);
    at += length;
    if (!joint) piece.tokens.push(...taken);
    else if (piece.tokens.length > 0) pieces.push({ joint, joining: taken, tokens: [] });
    else {
      piece.joining.push(...taken);
      if (piece.joint !== "start" && joint !== "," && !(piece.joint === "with" && joint === ":")) piece.joint = joint;
    }
  }
  return pieces.filter((piece) => piece.tokens.length > 0);
}

/** ", with" and "and has" start something new, where a plain "with" goes on about the last thing. */
export const attaches = (piece: Piece | undefined) =>
  piece?.joint === ":" || (piece?.joint === "with" && !/^(,|and)$/.test(piece.joining[0]?.key ?? ""));
