/** Says whether `work` succeeds within this time. */
export function within(milliseconds: number, work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    // An answer that came while this process was busy is read first.
    const timer = setTimeout(() => setImmediate(resolve, false), milliseconds);
    work
      .then(
        () => resolve(true),
        () => resolve(false),
      )
      .finally(() => clearTimeout(timer));
  });
}
