// Screens are functions from state to a description of elements. `patch` changes the elements that are already
// there to match, so that focus, typing, scrolling and a finger on a button survive. Strings only ever become text.

/** @typedef {Record<string, any>} Props */
/** @typedef {{tag: string, props: Props, children: Child[]}} Description */
/** @typedef {Description | string | false | null | undefined | Child[]} Child */
/** @typedef {HTMLElement | SVGElement} Drawn */

const SVG = "http://www.w3.org/2000/svg";
const NOT_ATTRIBUTES = new Set(["key", "after", "style", "value", "checked"]);

/** @type {WeakMap<Node, Description>} */
const described = new WeakMap();
/** @type {WeakMap<Node, string>} */
const identities = new WeakMap();

/**
 * Describes an element. `tag` may carry classes, as in "p.note". Props are attributes, except for: `key`, which
 * identifies it among its siblings; `on...`, listeners; `style`, CSS properties by name; `value` and `checked`;
 * and `after`, which is called with the element once it is up to date.
 * @param {string} tag @param {Props} props @param {Child[]} children
 * @returns {Description}
 */
export function h(tag, props = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const all = [...classes, props.class ?? []].flat().filter(Boolean).join(" ");
  return { tag: name, props: { ...props, class: all || null }, children };
}

/** @param {Element} parent @param {Child[]} children */
export function patch(parent, ...children) {
  const wanted = flatten(children);
  const old = new Map([...parent.childNodes].map((node) => [identities.get(node), node]));
  const nodes = wanted.map(([identity, child]) => {
    const node = old.get(identity) ?? create(parent, child);
    old.delete(identity);
    identities.set(node, identity);
    return node;
  });
  for (const node of old.values()) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
    const child = wanted[index][1];
    if (typeof child !== "string") update(/** @type {Drawn} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
  });
}

/**
 * Each child with its identity: its key, or else its place, in which children that are left out still count.
 * @param {Child[]} children
 * @returns {[string, Description | string][]}
 */
function flatten(children, path = "") {
  return children.flatMap((child, index) => {
    if (Array.isArray(child)) return flatten(child, `${path}${index}.`);
    if (!child) return [];
    const place = `${path}${index}`;
    return [[typeof child === "string" ? place : `${child.tag} ${child.props.key ?? place}`, child]];
  });
}

/** @param {Element} parent @param {Description | string} child @returns {ChildNode} */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  const isSvg = child.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/** @param {Drawn} element @param {Description} description */
function update(element, description) {
  const last = described.get(element);
  if (last === description) return;
  described.set(element, description);
  const [before, props] = [last?.props ?? {}, description.props];
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (value === before[name] || NOT_ATTRIBUTES.has(name)) continue;
    if (name.startsWith("on")) Reflect.set(element, name, value ?? null);
    else if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
  for (const name of Object.keys({ ...before.style, ...props.style })) {
    if (props.style?.[name] !== before.style?.[name]) element.style.setProperty(name, props.style?.[name] ?? null);
  }
  if (description.children.length || element.firstChild) patch(element, ...description.children);
  // What a person is typing is newer than what the server has echoed.
  const isTyping = element instanceof HTMLInputElement && element === document.activeElement;
  if ("value" in props && !isTyping) Reflect.set(element, "value", props.value);
  if ("checked" in props) Reflect.set(element, "checked", props.checked);
  props.after?.(element);
}
