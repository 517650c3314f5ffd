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
])("leaves %s alone", (text) => expect(clean(text)).toBe(text));

test("a value under a telling key goes whole, and its place is reported", () => {
  expect(redactSecrets({ db: { password: "hunter", token: "design" } }, "capsule")).toEqual({
    value: { db: { password: "[redacted]", token: "design" } },
    redacted: ["capsule.db.password"],
  });
});
