import assert from "node:assert/strict";
import { test } from "node:test";
import { initials } from "../../plugins/playmat_web/page/draw/initials.js";

test("players who share an initial get different labels", () => {
  assert.deepEqual(initials(["Ann", "Ben", "Cy", "Bot"]), ["A", "Be", "C", "Bo"]);
  assert.deepEqual(initials(["Bot 1", "Bot 2", "🙂 Ann"]), ["B1", "B2", "🙂"]);
  assert.deepEqual(initials(["Ann", "Anna"]), ["A", "Aa"]);
  assert.deepEqual(initials(["Bob", "Bot", "Ben", "Bet"]), ["B1", "B2", "B3", "B4"]);
});
