// Decoding views, hit-testing, and the layout for an upright phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Decoder } from "../../plugins/playmat_web/page/net/decoder.js";
import { holds, overlap } from "../../plugins/playmat_web/page/scene/boxes.js";
import { withHandSpread } from "../../plugins/playmat_web/page/scene/hands.js";
import { byKind } from "../../plugins/playmat_web/page/scene/kinds.js";
import { upright } from "../../plugins/playmat_web/page/scene/upright.js";
import { layOut, viewOf } from "./table.js";

const RED = { name: "red", rgb: [255, 0, 0], pattern: 1 };

// These return things as the server sends them.
const part = (id, ...box) => [id, `the ${id}`, box];
const panel = (id, box, ...fields) => ({ id, kind: "panel", seat: null, parts: [part(id, ...box), ...fields] });

function square(x, y) {
  const id = `cell-${x},${y}`;
  return { id, kind: "square", grid: "squares", parts: [part(id, x, y, 1, 1)] };
}

function hand(seat, size, left, top) {
  const id = `hand-${seat}`;
  const cards = Array.from({ length: size }, (_, slot) => ({ id: `card-${seat}-${slot}`, face: { text: "7" } }));
  const places = cards.map((_, slot) => [left + slot + 0.5, top + 0.7]);
  const parts = cards.map((card, slot) => part(card.id, left + slot, top, 1, 1.4));
  return { id, kind: "hand", seat, cards, places, parts: [part(id, left, top, size, 1.4), ...parts] };
}

function viewWith(...things) {
  return new Decoder().view({ things, badges: [], presses: {}, seats: [0], players: [{}, {}] });
}

test("a view holds only changes, and a thing that has not changed stays the same object", () => {
  const decoder = new Decoder();
  const first = decoder.view({ things: [square(0, 0), square(1, 0)], prompt: "Go" });
  const second = decoder.view({ things: ["cell-1,0"] });
  assert.equal(second.prompt, "Go");
  assert.equal(second.things.length, 1);
  assert.equal(second.things[0], first.things[1]);
});

test("a panel keeps the fields and parts that are not sent again, and art is looked up", () => {
  const decoder = new Decoder();
  const sheet = panel("sheet", [0, 0, 2, 1], part("a", 0, 0, 1, 1), part("b", 1, 0, 1, 1));
  const fields = [{ text: "A", colour: "red-0" }, { text: "B" }];
  decoder.view({ art: { colours: { "red-0": RED } }, things: [{ ...sheet, fields }] });
  const changed = { id: "sheet", parts: [0, 1, ["b", "C"]], fields: [0, { text: "C" }] };
  const [thing] = decoder.view({ things: [changed] }).things;
  assert.deepEqual(thing.fields, [{ text: "A", colour: RED }, { text: "C" }]);
  const names = thing.parts.map(({ name }) => name);
  assert.deepEqual(names, ["the sheet", "the a", "C"]);
  assert.deepEqual(thing.parts[2].box, { x: 1.5, y: 0.5, width: 1, height: 1 });
  assert.equal(thing.kind, "panel");
});

test("a card that has moved along its hand comes as its old index, and an empty slot stays empty", () => {
  const decoder = new Decoder();
  const [before] = decoder.view({ things: [hand(0, 3, 0, 0)] }).things;
  const changed = { id: "hand-0", cards: [2, null, 0], parts: [0, ["card-0-2", "7"], ["card-0-0", "7", [2, 0, 1, 1]]] };
  const [thing] = decoder.view({ things: [changed] }).things;
  assert.deepEqual(thing.cards, [before.cards[2], null, before.cards[0]]);
  assert.equal(thing.places, before.places);
});

test("a gesture that has not changed comes as 0, and one that is left out has gone", () => {
  const decoder = new Decoder();
  const first = decoder.view({ presses: { a: { template: "a" }, b: { template: "b" } } });
  assert.deepEqual({ ...decoder.view({ presses: { b: 0 } }).presses }, { b: first.presses.b });
});

test("a gesture keeps the fields that are not sent again", () => {
  const decoder = new Decoder();
  decoder.view({ carries: { a: { template: "play a", targets: { left: "0", right: "1" }, aim: "left" } } });
  const { template, targets, aim } = decoder.view({ carries: { a: { aim: "right" } } }).carries.a;
  assert.deepEqual([template, Object.keys(targets), aim], ["play a", ["left", "right"], "right"]);
});

test("a preview leaves the last view as it is", () => {
  const decoder = new Decoder();
  const { things } = decoder.view({ things: [square(0, 0)] });
  decoder.preview({ things: [{ ...square(0, 0), face: {} }], badges: [], text: "" });
  assert.deepEqual(decoder.view({ things: ["cell-0,0"] }).things, things);
});

test("an id that every object inherits names no gesture", () => {
  assert.equal(viewOf("panels").presses.constructor, undefined);
});

test("an unknown kind of thing is an error", () => {
  assert.throws(() => byKind([{ kind: "spinner" }]), /cannot draw.*spinner/);
});

test("of two fields that overlap, the later is hit", () => {
  const layout = layOut(viewWith(panel("sheet", [0, 0, 4, 1], part("low", 0, 0, 2, 1), part("high", 1, 0, 3, 1))));
  assert.equal(layout.partMeant([1.1, 0.5], ["low", "high"], 0.2), "high");
  assert.equal(layout.partMeant([0.9, 0.5], ["low", "high"], 0.2), "low");
});

test("a finger may just miss a part, but not by landing on its neighbour", () => {
  const layout = layOut(viewWith(square(0, 0), square(1, 0)));
  assert.equal(layout.partMeant([-0.1, 0.5], ["cell-0,0"], 0.2), "cell-0,0");
  assert.equal(layout.partMeant([-0.3, 0.5], ["cell-0,0"], 0.2), null);
  assert.equal(layout.partMeant([1.1, 0.5], ["cell-0,0"], 0.2), "cell-1,0");
});

test("a wide scene of cards, a board and a panel is stacked, with the player's hand lowest", () => {
  const board = [square(0, 0), square(1, 0), square(2, 0)];
  const track = panel("track", [4, 0, 6, 2], part("pawn", 9, 1, 1, 1));
  const layout = layOut(upright(viewWith(...board, track, hand(0, 3, 11, 0), hand(1, 3, -5, 0))).view);
  const rows = ["hand-1", "track", "cell-1,0", "hand-0"].map((id) => layout.box(id));
  assert.ok(layout.bounds.width < 5);
  for (const [index, lower] of rows.slice(1).entries()) {
    assert.ok(lower.y > rows[index].y && !overlap(lower, rows[index]));
  }
  assert.ok(holds(layout.box("track"), layout.box("pawn")));
  assert.equal(layout.box("cell-0,0").y, layout.box("cell-2,0").y);
});

test("a long hand is put into rows in which a corner of every card shows", () => {
  const sent = hand(0, 16, 0, 0);
  const layout = layOut(upright(viewWith(sent)).view);
  const ids = sent.cards.map(({ id }) => id);
  assert.ok(layout.bounds.width < 5);
  for (const id of ids) {
    const { x, y } = layout.box(id);
    assert.equal(layout.partAt([x - 0.1, y - 0.1], ids), id);
  }
});

test("on a wide screen a fan at the bottom is spread in one row, and a few cards stay where they are", () => {
  const trick = panel("trick", [0, -4, 4, 3]);
  const sent = hand(0, 17, 0, 0);
  const layout = layOut(withHandSpread(viewWith(trick, sent)));
  assert.ok(layout.box("hand-0").width < 11);
  assert.equal(new Set(sent.cards.map(({ id }) => layout.box(id).y)).size, 1);
  assert.equal(withHandSpread(viewWith(trick, hand(0, 6, 0, 0))), null);
  assert.equal(withHandSpread(viewWith(trick, hand(0, 17, 0, -9))), null);
});

test("a board by itself is not regrouped", () => {
  assert.equal(upright(viewWith(square(0, 0), square(7, 0))), null);
});
