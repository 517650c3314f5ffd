import { PIECES } from "./pieces.ts";
import { words } from "./words.ts";

interface Piece {
  name: string;
  same: string[];
  terms: string[];
  cues: string[];
}

const keyOf = (name: string) => words(name).join("");
let pieces: Map<string, Piece> | undefined;

function pieceOf(entry: string): Piece {
  const [name = "", ...lines] = entry.split("\n  ");
  const marked = (mark: string, separator: string) =>
    lines
      .find((line) => line[0] === mark)
      ?.slice(2)
      .split(separator) ?? [];
  const same = marked("=", ", ");
  return { name, same, terms: [...same, ...marked("<", ", ")], cues: marked("~", " ") };
}

function allPieces(): Map<string, Piece> {
  pieces ??= new Map(
    PIECES.trim()
      .split(/\n(?! )/)
      .map(pieceOf)
      .map((piece) => [keyOf(piece.name), piece]),
  );
  return pieces;
}

/** Groups of words or two-word phrases that people use for the same piece of interface. */
export const uiSynonyms = (): string[][] =>
  [...allPieces().values()].flatMap(({ name, same }) => (same.length > 0 ? [[name, ...same]] : []));

/** What else a piece of interface with this name, in any spelling, is asked for by. Index it as one more field. */
export const termsFor = (name: string): readonly string[] => allPieces().get(keyOf(name))?.terms ?? [];

export const cuesFor = (name: string): readonly string[] => allPieces().get(keyOf(name))?.cues ?? [];
