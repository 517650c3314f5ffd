import { expect, test } from "vitest";
import { redactSecrets } from "./secrets.ts";

const clean = (text) => redactSecrets(text, "text").value;

test.each([
  ["DB_PASSWORD=hunter", "DB_PASSWORD=[redacted]"],
  ['{"apiKey": "abc123def"}', '{"apiKey": "[redacted]"}'],
  ["postgres://app:s3cr3t@db/x", "postgres://app:[redacted]@db/x"],
  ["https://x.example/?token=abcdef&page=2", "https://x.example/?token=[redacted]&page=2"],
  [`Authorization: Bearer ${"a1".repeat(10)}`, "Authorization: Bearer [redacted]"],
  [`use ghp_${"a1".repeat(18)} here`, "use [redacted] here"],
  ["password = hunter", "password = [redacted]"],
  ["password = hunter2", "password = [redacted]"],
  ["password=john.doe", "password=[redacted]"],
  ["password: Summer2024Rocks", "password: [redacted]"],
  ["password=Tr0ub(4dor)", "password=[redacted]"],
  ["token = xKfQpLmZrTvWbNcY", "token = [redacted]"],
  ["token = ya29.a0AfH6SMB", "token = [redacted]"],
  ['const token = "abc123def";', 'const token = "[redacted]";'],
  ["run `API_KEY=k3y9x2aa` first", "run `API_KEY=[redacted]` first"],
  ["aws_secret_access_key = wJalr/K7MDENG", "aws_secret_access_key = [redacted]"],
])("takes the credential out of %s", (text, expected) => {
  expect(clean(text)).toBe(expected);
});

test.each([
  "Keep password login?",
  "token: expires daily",
  "password=$DB_PASSWORD",
  "max_token=4096",
  "task-force-for-the-year-2025-plan",
  "http://localhost:3000/a@b",
  "Always write `token = refreshSession()` before a retry.",
  "const token = await getToken(user);",
  "this.password = password;",
  'api_key = os.environ["API_KEY"]',
  "client(api_key=settings.OPENAI_KEY, token=token)",
  "login(password=given)",
  "secret = sha256(seed)",
  "token = oauth2Token",
  "token = session.current",
  "token := r.Header.Get(name)",
  "tokens.map(token => token.id)",
  "password: z.string().min(8)",
  "secret: Uint8Array",
  "token=getToken()",
])("leaves %s alone", (text) => expect(clean(text)).toBe(text));

test("a value under a telling key goes whole, and its place is reported", () => {
  expect(redactSecrets({ db: { password: "hunter", token: "design" } }, "capsule")).toEqual({
    value: { db: { password: "[redacted]", token: "design" } },
    redacted: ["capsule.db.password"],
  });
});
