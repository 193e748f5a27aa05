import "./document.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { h, patch } from "../../plugins/playmat_web/page/dom.js";

function drawn(...children) {
  const parent = document.createElement("div");
  patch(parent, ...children);
  return parent;
}

const texts = (parent) => [...parent.childNodes].map((node) => node.textContent);
const keyed = (...keys) => keys.map((key) => h("p", { key }, key));

test("children that share a key leave no copies behind", () => {
  const badges = (left) => [0, 1].map((seat) => h("div.badge", { key: seat }, `${left} left`));
  const parent = drawn(badges(30), h("div.countdown", { key: 2 }, "2"));
  patch(parent, badges(30), h("div.countdown", { key: 1 }, "1"));
  assert.deepEqual(texts(parent), ["30 left", "30 left", "1"]);
  patch(parent, badges(30), h("div.countdown", { key: 1 }, "1"));
  patch(parent, badges(29));
  assert.deepEqual(texts(parent), ["29 left", "29 left"]);
});

test("an element with a key survives a change of order", () => {
  const parent = drawn(keyed("a", "b", "c"));
  const [a, , c] = parent.childNodes;
  patch(parent, keyed("c", "d", "a"));
  assert.deepEqual(texts(parent), ["c", "d", "a"]);
  assert.ok(parent.firstChild === c && parent.lastChild === a);
});

test("an element with no key survives a sibling that comes and goes", () => {
  const parent = drawn(false, h("p", {}, "stays"));
  const staying = parent.firstChild;
  patch(parent, h("p", {}, "comes"), h("p", {}, "stays"));
  assert.ok(parent.lastChild === staying);
});

test("attributes, classes and listeners that are no longer described are removed", () => {
  const parent = drawn(h("button.main", { disabled: true, title: "Go", onclick: () => {} }));
  patch(parent, h("button", { disabled: false }));
  assert.equal(parent.innerHTML, "<button></button>");
  assert.equal(parent.firstChild.onclick, null);
});

test("a string stays text", () => {
  const parent = drawn(h("p", {}, "<b>Ann</b>"));
  assert.equal(parent.querySelector("b"), null);
  assert.equal(parent.textContent, "<b>Ann</b>");
});

test("after any run of patches the page equals a fresh drawing", () => {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const children = (depth) => Array.from({ length: below(5) }, () => child(depth));
  const child = (depth) => {
    const makers = [
      () => null,
      () => `text ${below(3)}`,
      () => children(depth - 1),
      () => h("p", { key: below(2) }, children(depth - 1)),
      () => h("p", { title: `${below(3)}` }, children(depth - 1)),
    ];
    return makers[below(depth > 0 ? makers.length : 2)]();
  };
  const parent = drawn();
  for (let round = 0; round < 300; round++) {
    const wanted = children(3);
    patch(parent, wanted);
    assert.equal(parent.innerHTML, drawn(wanted).innerHTML);
  }
});
