// What only the page does: it waits for a server, and serves fingers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { layOut, Table, viewOf } from "./table.js";

test("a second tap on a card that has left is not a second play", () => {
  const table = new Table("a race");
  table.tap("red-flower-2");
  table.tap("red-flower-2");
  assert.deepEqual(table.attempts, ["play red-flower-2 0"]);
});

test("a refused card comes back, glows for a while, and can be played again", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const table = new Table("a race");
  const { selection } = table;
  table.tap("red-flower-2");
  selection.hear(table.sent[0].id, false);
  context.mock.timers.tick(200);
  assert.deepEqual([[...selection.sent.keys()], [...selection.refused]], [[], ["red-flower-2"]]);
  context.mock.timers.tick(1000);
  assert.equal(selection.refused.size, 0);
  table.tap("red-flower-2");
  assert.equal(table.attempts.length, 2);
});

test("a tap on a pile asks for the mark to move there", () => {
  const table = new Table("a race");
  table.tap("pile-1");
  assert.deepEqual(table.sent, [{ type: "favour", seat: 0, pile: "pile-1" }]);
});

test("a piece stays in hand through a new view, until its gesture goes", () => {
  const { selection } = new Table("a race");
  const view = viewOf("a race");
  selection.lift("red-drop-5");
  selection.take(view, layOut(view));
  assert.equal(selection.held.piece, "red-drop-5");
  selection.take({ ...view, carries: {} }, layOut(view));
  assert.equal(selection.held, null);
});

test("under a finger a tile waits over its cell, with a preview, until it is tapped again", () => {
  const table = new Table("tiles");
  table.drag("tile-6", "spot-0,2");
  assert.deepEqual(table.attempts, []);
  assert.deepEqual(table.sent, [{ type: "preview", id: 1, seat: 0, action: "move 2,0 0,2 0" }]);
  table.selection.turn(1);
  table.tap("spot-0,2");
  assert.deepEqual(table.attempts, ["move 2,0 0,2 1"]);
});

test("a tile skips the turns that are not allowed", () => {
  const { selection } = new Table("tiles");
  selection.view.carries["tile-6"].allowed_turns = [1, 4];
  selection.lift("tile-6");
  assert.equal(selection.held.turn, 1);
  selection.turn(1);
  assert.equal(selection.held.turn, 4);
});

test("previews are asked for one at a time, and only the latest question is kept", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const table = new Table("tiles");
  const asked = () => table.sent.map(({ action }) => action);
  table.drag("tile-6", "spot-0,2");
  table.selection.turn(1);
  table.selection.turn(1);
  assert.deepEqual(asked(), ["move 2,0 0,2 0"]);
  table.selection.previews.hear(1, { things: [], badges: [], text: "" });
  context.mock.timers.tick(100);
  assert.deepEqual(asked(), ["move 2,0 0,2 0", "move 2,0 0,2 2"]);
});
