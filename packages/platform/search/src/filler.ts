// This file imports nothing, so that it costs nothing to load.

/** Words that can be struck from a request and leave every name whole: "I need a sign in form, please". */
export const PADDING: readonly string[] = "a also an i me my need our please some something the want we".split(" ");

/** Words that tell nothing alone, though a name may hold one, as "sign in" and "to do list" do. */
const LINKS =
  `and any are as at be been but by can could did do does for from had has have how in into is it its of on or
  should so than that their them then there these they this those to was were what when where which will with would you
  your`.split(/\s+/);

/** Lower-case English words that a search passes over in any domain. */
export const FILLER: ReadonlySet<string> = new Set([...PADDING, ...LINKS]);
