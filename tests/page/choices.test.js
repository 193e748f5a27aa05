import assert from "node:assert/strict";
import { test } from "node:test";
import { faceOn } from "../../plugins/playmat_web/page/draw/faces.js";
import { gameButtonProps, isPicked, pickState } from "../../plugins/playmat_web/page/scene/choices.js";
import { viewOf } from "./table.js";

test("a card of a choice says whether it is picked, and any other part says nothing", () => {
  const view = viewOf("a choice");
  view.presses.KC.picked = true;
  assert.deepEqual(
    ["AC", "KC", "hand-1"].map((id) => pickState(view, id)),
    ["false", "true", null],
  );
  assert.deepEqual(
    ["AC", "KC"].map((id) => isPicked(view, id)),
    [false, true],
  );
});

test("the button that confirms is disabled until enough is picked, and only a step takes a double tap", () => {
  const view = viewOf("a choice");
  const [pass, player] = view.buttons.map((button) => gameButtonProps(view, button));
  assert.deepEqual([pass["data-repeats"], player["data-repeats"]], [false, true]);
  assert.deepEqual([pass["aria-disabled"], player["aria-disabled"]], ["true", false]);
});

test("a black piece gets a disc on a dark cell, and not on a light one", () => {
  const colour = (shade) => ({ name: "grey", rgb: [shade, shade, shade], pattern: 0 });
  const black = { glyph: { name: "disc", outline: [] }, colour: colour(0), count: 1, text: "", name: "" };
  assert.deepEqual(
    [30, 220].map((shade) => Boolean(faceOn(black, colour(shade))[0])),
    [true, false],
  );
});
