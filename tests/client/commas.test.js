import assert from "node:assert/strict";
import { test } from "node:test";
import { readNumber } from "../../adapters/client/values.js";

test("a doubtful comma is answered with the digits that were typed", () => {
  assert.throws(() => readNumber("2,400"), /Write 2\.400 or 2400\./);
  assert.throws(() => readNumber("1,000,000"), /Write 1000000\./);
});
