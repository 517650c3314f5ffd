/** The text without what editors and git add of their own accord. */
export const plain = (text: string) => text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
export const sameText = (a: string, b: string) => plain(a) === plain(b);
