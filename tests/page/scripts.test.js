// Runs scripts.json against the page. test_scripts.py runs the same file against `playmat.ui`, and describes it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readJson, Table } from "./table.js";

for (const [scene, { scripts }] of Object.entries(readJson("scripts.json"))) {
  for (const { name, inputs, attempts, sent } of scripts) {
    const needsMouse = inputs.some((line) => line.startsWith("click "));
    for (const pointerType of needsMouse ? ["mouse"] : ["mouse", "touch"]) {
      test(`${scene}: ${name} (${pointerType})`, () => {
        const table = new Table(scene, pointerType);
        for (const line of inputs) {
          const [verb, ...words] = line.split(" ");
          table[verb === "click" ? "tap" : verb](...words);
        }
        assert.deepEqual(table.attempts, sent ?? attempts);
      });
    }
  }
}
