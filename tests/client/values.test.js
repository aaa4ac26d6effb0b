import assert from "node:assert/strict";
import { test } from "node:test";

import {
  Unreadable,
  droppedUnit,
  listText,
  readValue,
  wholeNumber,
} from "../../adapters/client/values.js";

const SIZES = [
  { value: "tiny", label: "Крошечный" },
  { value: "very-large", label: "Очень большой" },
];
const RANGE = { type: "json", shape: "list", fields: [{ type: "number" }] };

function reads(field, cases) {
  for (const [typed, value] of cases) assert.deepEqual(readValue(field, typed), value, typed);
}

function refuses(field, fault, texts) {
  for (const typed of texts) assert.throws(() => readValue(field, typed), { fault }, typed);
}

test("a number is read as people type it", () => {
  reads({ type: "number" }, [
    ["+3", 3],
    [" − 2 ", -2],
    ["–2", -2],
    ["30 ft", 30],
    ["30FT.", 30],
    ["30'", 30],
    ["30 футов", 30],
    ["5 фт.", 5],
    ["50%", 50],
    ["1.5", 1.5],
    ["1,5", 1.5],
    ["2,25 ft", 2.25],
    ["1 000", 1000],
    ["12\u00a0500", 12500],
  ]);
});

test("what is no number is left for the server to name", () => {
  for (const typed of ["lots", "1d6", "30 m", "1 2", "0x10", "Infinity", "5'6", "3-", "1,2,3"])
    assert.equal(readValue({ type: "int" }, typed), typed);
});

test("a comma that could mean thousands is never a number", () => {
  const texts = ["1,000", "-1,500", "12,345 ft", "1,000,000", "1,000.5"];
  for (const type of ["int", "number", "json"]) refuses({ type }, "comma", texts);
  refuses({ type: "point" }, "comma", ["1,000", "1,500, 20", "2,5 7,5"]);
  refuses(RANGE, "comma", ["300/1,200"]);
  refuses({ type: "json" }, "comma", ["[5, 1,000]", "{hp: 1,000}"]);
});

test("the fault is told in the reader's language, with the text as typed", () => {
  const problem = new Unreadable("comma", "$& 1,000");
  assert.match(problem.explain("en"), /“\$& 1,000” could be read two ways/);
  assert.match(problem.explain("ru"), /«\$& 1,000» можно понять двояко/);
});

test("a number on a sheet is rounded down, and an ambiguous one is reported", () => {
  const problems = [];
  const read = [7.9, "−3", "12,5", "", null, "full", NaN, "1,000"].map((value) =>
    wholeNumber(value, (problem) => problems.push(problem.typed)),
  );
  assert.deepEqual(read, [7, -3, 12, ...Array(5).fill(undefined)]);
  assert.deepEqual(problems, ["1,000"]);
});

test("a switch is read in both languages", () => {
  for (const typed of ["Yes", "true", "on", "1", "ДА", "истина", "вкл"])
    assert.equal(readValue({ type: "bool" }, typed), true, typed);
  for (const typed of ["No", "false", "off", "0", "Нет", "ложь", "выкл"])
    assert.equal(readValue({ type: "bool" }, typed), false, typed);
  assert.equal(readValue({ type: "bool" }, "maybe"), "maybe");
});

test("a blank is no value", () => {
  for (const type of ["bool", "int", "text", "texts", "point", "json"])
    assert.equal(readValue({ type }, " \n"), undefined);
});

test("a choice is found by its name or its label", () => {
  reads({ type: "choice", choices: SIZES }, [
    ["Very_Large", "very-large"],
    ["крошечный", "tiny"],
    ["vast", "vast"],
  ]);
  reads({ type: "choices", choices: SIZES }, [["[Tiny, очень большой]", ["tiny", "very-large"]]]);
});

test("a comma that may be a number's does not part a list", () => {
  refuses({ type: "texts" }, "listComma", ["1,5", "1,000 fire", "2d6+1,5"]);
  reads({ type: "texts" }, [
    ["1, 5", ["1", "5"]],
    ["1d6+2,10d4 fire", ["1d6+2", "10d4 fire"]],
  ]);
  reads({ type: "tokens" }, [["ab1,2xy", ["ab1", "2xy"]]]);
});

test("a list reads back as it is shown, commas and all", () => {
  for (const items of [["cold", "fire"], ["cold", "a, b and c"], ["a, b and c"]])
    assert.deepEqual(readValue({ type: "texts" }, listText(items)), items);
});

test("tokens are found by the adapter", () => {
  const tokenId = (name) => `id-${name}`;
  assert.deepEqual(readValue({ type: "tokens" }, "Orc, Elf", tokenId), ["id-Orc", "id-Elf"]);
});

test("points, paths and ranges take any usual punctuation, and drop nothing", () => {
  for (const typed of ["10, −20", "10,-20", "(10 -20)", "[10,-20]", "10 ft, - 20 ft"])
    assert.deepEqual(readValue({ type: "point" }, typed), [10, -20], typed);
  assert.deepEqual(readValue({ type: "point" }, "10, far"), [10, "far"]);
  for (const typed of ["0,5; 10,5;", "[[0,5],[10,5]]", "(0, 5) (10, 5)"])
    assert.equal(JSON.stringify(readValue({ type: "path" }, typed)), "[[0,5],[10,5]]", typed);
  for (const typed of ["150/600 ft.", "150, 600", "[150,600]"])
    assert.deepEqual(readValue(RANGE, typed), [150, 600], typed);
});

test("nested values need no quotes", () => {
  reads({ type: "json" }, [
    ['{"bonus": 4, "reach": null}', { bonus: 4, reach: null }],
    ["{bonus: +4, damage: [1d6+2 slashing]}", { bonus: 4, damage: ["1d6+2 slashing"] }],
    ['dex: −1, note: "a, b", hidden: true', { dex: -1, note: "a, b", hidden: true }],
    ["2d6, then fire", "2d6, then fire"],
    ["+3", 3],
  ]);
  refuses({ type: "json" }, "nesting", ["{bonus: 4", "[1, 2]]", "{a 1}", "[,]"]);
});

test("a unit is lost only in a number whose field does not have it", () => {
  const lost = (label, text, more) => droppedUnit({ type: "int", label, ...more }, text)?.number;
  assert.equal(lost("Might", " +10 %"), "+10");
  assert.equal(lost("Speed, ft", "50%"), "50");
  assert.equal(lost("Damage for each 10 ft", "2 ft"), "2");
  assert.equal(lost("Скорость, фт", "30 футов"), undefined);
  assert.equal(lost("Own percent", "50%"), undefined);
  assert.equal(lost("высота", "10 ft", { unit: "ft" }), undefined);
  assert.equal(lost("Name", "50%", { type: "text" }), undefined);
});
