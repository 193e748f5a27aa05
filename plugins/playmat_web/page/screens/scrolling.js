// Scrolls to what has just appeared.

/** @type {WeakSet<Element>} */
const broughtIntoView = new WeakSet();

/** Once, so that people can scroll away from it. @param {Element} element */
export function bringIntoView(element) {
  if (broughtIntoView.has(element)) return;
  broughtIntoView.add(element);
  requestAnimationFrame(() => element.scrollIntoView({ block: "nearest", inline: "nearest" }));
}
