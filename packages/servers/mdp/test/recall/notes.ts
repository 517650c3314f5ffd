/** Model-written after the questions. The first 25 answer them in order; the others are there to be confused with them. */
export const NOTES = [
  ["pnpm only", "The workspace is installed with pnpm. A second lockfile breaks the CI cache, so never run yarn."],
  [
    "Amounts are whole minor units",
    "Totals are kept as integer cents beside an ISO currency code. Floats lost a penny on split refunds.",
  ],
  [
    "Store instants in UTC",
    "Columns are timestamptz. Convert at the edge with the account's IANA zone; fixed offsets broke in March.",
  ],
  [
    "Opaque sessions, not JWTs",
    "An httpOnly cookie holds a random id that slides for 30 days, so that support can revoke it.",
  ],
  ["Release window", "Production deploys stop on Thursday at 16:00 and resume on Monday. Hotfixes need the duty lead."],
  ["Going back a version", "Promote the previous image tag in Argo. Revert the commit afterwards, never first."],
  [
    "Stripe calls carry an idempotency key",
    "A timeout made the worker repeat a capture in May. The key is the order id plus the attempt.",
  ],
  [
    "Direct uploads",
    "The browser gets a presigned URL and writes to the media bucket. Thumbnails are made by a lambda.",
  ],
  [
    "Expand, then contract",
    "Add a nullable column, backfill in batches, switch reads, and drop the old one a release later.",
  ],
  ["Quarantine flaky specs", "Tag the spec, open a ticket, and mend it within a sprint. Automatic reruns are off."],
  ["Unleash toggles", "Merge to main behind a flag, default off. Remove it two weeks after full rollout."],
  [
    "Logs hold ids only",
    "No names, emails or postcodes in log lines. The logger redacts known fields, but not free text.",
  ],
  ["Keyset paging", "Collection endpoints return an opaque cursor. OFFSET scanned millions of rows on orders."],
  ["Gateway throttling", "Each API key gets 100 requests a minute; past that Kong answers 429 with Retry-After."],
  [
    "Copy lives in ICU catalogues",
    "Components call t(). Crowdin syncs each locale nightly; never join translated fragments.",
  ],
  [
    "BullMQ for anything over 200 ms",
    "Handlers enqueue and return. A job must be safe to repeat, as workers restart on each deploy.",
  ],
  [
    "Product pages are purged by tag",
    "Fastly keeps them for a day. A write that bypasses the catalogue service leaves them stale.",
  ],
  ["Duty rota", "One primary and one secondary a week in Opsgenie. An alert escalates after ten minutes."],
  [
    "Credentials come from Doppler",
    "They are injected as environment variables at boot. Nothing goes in .env.example but names.",
  ],
  [
    "Account closure",
    "We anonymise the customer row within 30 days. Invoices stay for seven years, as tax law demands.",
  ],
  ["WCAG 2.2 AA is the bar", "axe runs on every story. Try new dialogs with VoiceOver and the keyboard alone."],
  ["Approvals", "One approval merges a pull request; billing and auth need a second, from CODEOWNERS."],
  [
    "Receipts go out from a subdomain",
    "Marketing sends hurt our reputation, so receipts have their own DKIM selector and DMARC policy.",
  ],
  [
    "Stock is reserved at checkout",
    "A conditional UPDATE takes the unit for 15 minutes. Read-then-write raced on Black Friday.",
  ],
  [
    "Restore drill",
    "pgBackRest ships WAL to a second region. Each quarter we rebuild staging from it; it takes 50 minutes.",
  ],
  ["Prices include VAT", "The shop shows gross prices to people in the EU, and net prices to business buyers."],
  ["Table component", "Long lists in the admin use the virtual table. Do not add another grid library."],
  ["Weekly demo", "On the last day of each sprint, colleagues show unfinished work to the whole team."],
  [
    "Address lookup",
    "Buyers' addresses are checked by an outside service, which is slow at random. Time out after 2 s.",
  ],
  ["Search runs on Meilisearch", "The site's index is rebuilt by a worker after each catalogue edit."],
  ["Error shape", "Endpoints answer with problem+json. A client may show the title, and must not parse the detail."],
  ["Seed data", "The local database is wiped and seeded by make reset. Tests never share rows."],
  ["Icons", "Pictures in the interface are inline SVG from one set. Do not send icon fonts."],
  ["Branch names", "Start a branch with its ticket. Squash when you merge; the title becomes the changelog line."],
  [
    "Shipping labels",
    "We print labels through Sendcloud. A parcel that fails its weight check is billed twice by the carrier.",
  ],
].map(([title, text]) => ({ title, text }));
