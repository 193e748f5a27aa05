// Screens are functions from state to a description of elements. `patch` changes the elements that are already
// there to match, so that focus, typing, scrolling and a finger on a button survive. Strings only ever become text.

/** @typedef {Record<string, any>} Props */
/** @typedef {{tag: string, props: Props, children: Child[]}} Description */
/** @typedef {Description | string | false | null | undefined | Child[]} Child */
/** @typedef {HTMLElement | SVGElement} Drawn */

const SVG = "http://www.w3.org/2000/svg";
const NOT_ATTRIBUTES = new Set(["key", "after", "style", "value", "checked"]);

/** The description from which each element was last drawn. @type {WeakMap<Node, Description>} */
const described = new WeakMap();
/** What tells each node apart from its siblings. @type {WeakMap<Node, string>} */
const identities = new WeakMap();

/**
 * Describes an element. `tag` may carry classes, as in "p.note". Props are attributes, except for: `key`, which
 * identifies it among its siblings; `on...`, listeners; `style`, CSS properties by name; `value` and `checked`;
 * and `after`, which is called with the element once it is up to date.
 * @param {string} tag @param {Props} props @param {Child[]} children
 * @returns {Description}
 */
export function h(tag, props = {}, ...children) {
  const [name, ...tagClasses] = tag.split(".");
  const classes = [tagClasses, props.class].flat().filter(Boolean).join(" ");
  return { tag: name, props: { ...props, class: classes || null }, children };
}

/** Makes the children of `parent` match the descriptions. @param {Element} parent @param {Child[]} children */
export function patch(parent, ...children) {
  const wanted = byIdentity(children);
  /** @type {Map<string, ChildNode>} */
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const identity = identities.get(node);
    if (identity !== undefined && wanted.has(identity)) kept.set(identity, node);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const [identity, child] of wanted) {
    const node = kept.get(identity) ?? create(parent, child);
    identities.set(node, identity);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    if (typeof child !== "string") update(/** @type {Drawn} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
  }
}

/**
 * Returns the children in order, each under an identity of its own. That is its key, or else its position, in which
 * children that are left out still count. A child whose key is already taken goes by its position too.
 * @param {Child[]} children @param {Map<string, Description | string>} found
 */
function byIdentity(children, path = "", found = new Map()) {
  for (const [index, child] of children.entries()) {
    const position = `${path}${index}`;
    if (!child) continue;
    if (Array.isArray(child)) {
      byIdentity(child, `${position}.`, found);
    } else if (typeof child === "string") {
      found.set(position, child);
    } else {
      const keyed = `${child.tag} key ${child.props.key}`;
      const hasOwnKey = child.props.key !== undefined && !found.has(keyed);
      found.set(hasOwnKey ? keyed : `${child.tag} at ${position}`, child);
    }
  }
  return found;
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
  const { props, children } = description;
  updateAttributes(element, last?.props ?? {}, props);
  updateStyle(element, last?.props.style ?? {}, props.style ?? {});
  if (children.length || element.firstChild) patch(element, ...children);
  // What a person is typing is newer than what the server has echoed.
  const isTyping = element instanceof HTMLInputElement && element === document.activeElement;
  if ("value" in props && !isTyping) Reflect.set(element, "value", props.value);
  if ("checked" in props) Reflect.set(element, "checked", props.checked);
  props.after?.(element);
}

/** @param {Drawn} element @param {Props} before @param {Props} props */
function updateAttributes(element, before, props) {
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (value === before[name] || NOT_ATTRIBUTES.has(name)) continue;
    if (name.startsWith("on")) Reflect.set(element, name, value ?? null);
    else if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
}

/** @param {Drawn} element @param {Props} before @param {Props} style */
function updateStyle(element, before, style) {
  for (const name of Object.keys({ ...before, ...style })) {
    if (style[name] !== before[name]) element.style.setProperty(name, style[name] ?? null);
  }
}
