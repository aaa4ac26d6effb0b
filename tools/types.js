// Writes the adapters' types from schemas/, or with --check fails if they have drifted.
import { readFileSync, writeFileSync } from "node:fs";
import { compileFromFile } from "json-schema-to-typescript";

const target = "adapters/client/protocol.d.ts";
const text = await compileFromFile("schemas/server-message.json", {
  additionalProperties: false,
  ignoreMinAndMaxItems: true,
  unknownAny: false,
  bannerComment: "// Generated from schemas/server-message.json by tools/types.js.",
});
if (!process.argv.includes("--check")) writeFileSync(target, text);
else if (readFileSync(target, "utf8") !== text) {
  console.error(`${target} has drifted. Run: node tools/types.js`);
  process.exit(1);
}
