const WINDOW_MS = 60_000;

/** Counts each caller's requests in windows of a minute. Gives the seconds to wait, or 0 to go ahead. */
export function rateLimiter(perMinute: number): (caller: string) => number {
  const counts = new Map<string, number>();
  let windowEnd = 0;
  return (caller) => {
    if (perMinute === 0) return 0;
    const now = performance.now();
    if (now >= windowEnd) {
      counts.clear();
      windowEnd = now + WINDOW_MS;
    }
    const count = (counts.get(caller) ?? 0) + 1;
    counts.set(caller, count);
    return count > perMinute ? Math.ceil((windowEnd - now) / 1000) : 0;
  };
}
