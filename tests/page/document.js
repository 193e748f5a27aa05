// Gives Node the few globals of a browser that the page's code uses. Import it before any of that code.

import { parseHTML } from "linkedom";

const { document, Element, HTMLInputElement } = parseHTML("<html><body></body></html>");

Object.assign(globalThis, {
  document,
  Element,
  HTMLInputElement,
  innerWidth: 1100,
  innerHeight: 720,
  matchMedia: () => ({ matches: true }),
});
