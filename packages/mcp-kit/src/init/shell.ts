/** Words as one line for a shell. Windows shells share only double quotes, and a path there cannot hold one. */
export function shellLine(words: string[], platform = process.platform): string {
  const quoted = (word: string) =>
    platform === "win32" ? `"${word.replaceAll('"', '\\"')}"` : `'${word.replaceAll("'", "'\\''")}'`;
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : quoted(word))).join(" ");
}
