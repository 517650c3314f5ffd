const WINDOW_MS = 60000;
/** Counts each caller's requests in windows of a minute. Gives the seconds to wait, or 0 to go ahead. */
export function rateLimiter(perMinute) {
  const counts = new Map();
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
