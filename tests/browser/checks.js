// Runs inside every page of the browser tests, and looks at the screen after each change to it, whatever caused that.
// Each fault is reported once, as an error on the console, and `checks.settled()` returns them all.

(() => {
  /** In pixels. */
  const SLACK = 1;
  /** A long name may end in an ellipsis, if this many pixels of it show. */
  const SHORTEST_NAME = 56;
  /** iOS zooms in on a field whose text is smaller than this. */
  const SMALLEST_FIELD_TEXT = 16;
  /** For this long after a tap, no control may move under it. */
  const AFTER_TAP_MS = 1500;
  const BETWEEN_CHECKS_MS = 150;
  const CONTROLS = "button, a, input, select, textarea, summary";
  const TEXT_FIELDS = "select, textarea, input:not([type='checkbox'], [type='radio'], [type='file'], [type='range'])";

  const faults = new Set();
  let changes = 0;
  let checked = 0;
  /** Where the last tap was, and where each control was then. */
  let lastTap = null;

  const all = (selector) => [...document.querySelectorAll(`#page :is(${selector})`)];
  const isShown = (element) =>
    element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true }) && !isInHiddenGroup(element);
  /** Chromium lays out what is in an SVG group that is not displayed, and calls it visible. */
  const isInHiddenGroup = (element) =>
    element instanceof SVGElement &&
    (getComputedStyle(element).display === "none" || isInHiddenGroup(element.parentElement));
  const quoted = (node) => `"${(node.ariaLabel || node.textContent || node.nodeName).trim().slice(0, 40)}"`;
  const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
  const screenBox = () => ({ left: 0, top: 0, right: document.documentElement.clientWidth, bottom: innerHeight });

  // The page equals a fresh drawing

  /** Returns the descriptions without the callbacks that would open a dialog, scroll, or watch the copy's size. */
  function withoutEffects(child, isInSvg = false) {
    if (Array.isArray(child)) return child.map((each) => withoutEffects(each, isInSvg));
    if (!child?.tag) return child;
    const props = { ...child.props, after: isInSvg ? child.props.after : undefined };
    return { ...child, props, children: withoutEffects(child.children, isInSvg || child.tag === "svg") };
  }

  function attributesOf(element) {
    const ignored = ["style", "open", "value", ...(isStill() ? [] : ["transform", "data-down"])];
    const names = element.getAttributeNames().filter((name) => !ignored.includes(name));
    const styles = [...element.style].map((name) => `${name}:${element.style.getPropertyValue(name)}`);
    const entries = [...names.map((name) => `${name}=${element.getAttribute(name)}`), ...styles];
    if (element.matches("[type='checkbox'], [type='radio']")) entries.push(`checked:${element.checked}`);
    return entries.sort().join(" ");
  }

  function firstDifference(shown, fresh) {
    const describe = (node) => node && (node.nodeValue ?? `<${node.nodeName} ${attributesOf(node)}>`);
    for (let index = 0; index < Math.max(shown.childNodes.length, fresh.childNodes.length); index++) {
      const [one, other] = [shown.childNodes[index], fresh.childNodes[index]];
      if (describe(one) !== describe(other)) return `it has ${describe(one)} where that has ${describe(other)}`;
      const difference = firstDifference(one, other);
      if (difference) return difference;
    }
    return null;
  }

  function* staleDrawing({ describePage, patch }) {
    const fresh = document.createElement("div");
    patch(fresh, withoutEffects(describePage()));
    const difference = firstDifference(document.getElementById("page"), fresh);
    if (difference) yield `the page differs from a fresh drawing: ${difference}`;
  }

  // No text is cut off, overlapped or outside the screen

  const AXES = [
    { start: "left", end: "right", overflow: "overflowX" },
    { start: "top", end: "bottom", overflow: "overflowY" },
  ];

  const sticksOut = (box, outer, { start, end }) => box[start] < outer[start] - SLACK || box[end] > outer[end] + SLACK;
  const isEmpty = (box) => AXES.some(({ start, end }) => box[end] - box[start] <= SLACK);

  function intersection(first, second) {
    return {
      left: Math.max(first.left, second.left),
      top: Math.max(first.top, second.top),
      right: Math.min(first.right, second.right),
      bottom: Math.min(first.bottom, second.bottom),
    };
  }

  /** Returns a box for each line of text. It leaves out the room that a font keeps above and below its letters. */
  function linesOfText() {
    const lines = [];
    const walker = document.createTreeWalker(document.getElementById("page"), NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const element = node.parentElement;
      // Cards lie on each other by design, and a thing on its way may be anywhere.
      const isOnThing = element.closest(".card, .piece, .carried-field") || (element.closest(".things") && !isStill());
      if (!node.nodeValue.trim() || isOnThing || element.closest("select, textarea") || !isShown(element)) continue;
      const range = document.createRange();
      range.selectNodeContents(node);
      for (const { left, top, right, bottom, height } of range.getClientRects()) {
        lines.push({ node, element, box: { left, right, top: top + height / 5, bottom: bottom - height / 5 } });
      }
    }
    return lines.filter((line) => !isEmpty(line.box));
  }

  /** Narrows the line to what shows of it, and gives it a `fault` if the rest cannot be scrolled into view. */
  function clip(line) {
    const { element } = line;
    const scrolls = { overflowX: false, overflowY: false };
    for (let outer = element; outer !== document.body && !line.layer; outer = outer.parentElement) {
      const style = getComputedStyle(outer);
      const bounds = outer.getBoundingClientRect();
      const isFrame = outer.matches("button, .button, .badge");
      for (const axis of AXES) {
        const overflow = outer instanceof SVGElement ? "visible" : style[axis.overflow];
        const canScroll = ["auto", "scroll"].includes(overflow);
        if (canScroll && bounds.height < 20) line.fault ??= "has no room";
        scrolls[axis.overflow] ||= canScroll;
        if (overflow === "visible" && !isFrame) continue;
        const isShortenedName = element.matches("bdi") && style.textOverflow === "ellipsis";
        const isAllowed = scrolls[axis.overflow] || (isShortenedName && bounds.width >= SHORTEST_NAME);
        if (!isAllowed && sticksOut(line.box, bounds, axis)) {
          line.fault ??= outer.matches("main") ? "is outside the screen" : "is cut off";
        }
        line.box[axis.start] = Math.max(line.box[axis.start], bounds[axis.start]);
        line.box[axis.end] = Math.min(line.box[axis.end], bounds[axis.end]);
      }
      // What floats over the rest has a ground of its own, and is not cut by its parents.
      if (style.position === "fixed") line.layer = outer;
      if (style.position === "sticky" || outer.matches(".countdown")) line.floatsIn ??= outer;
    }
    const axes = line.layer ? AXES : AXES.slice(0, 1);
    if (!isEmpty(line.box) && axes.some((axis) => sticksOut(line.box, screenBox(), axis))) {
      line.fault ??= "is outside the screen";
    }
    // What a badge says about its player may give way to the name, but only as a whole.
    if (element.matches(".badge small") && isEmpty(line.box)) line.fault = undefined;
  }

  /** Returns the things that lie still on the mat. */
  function lyingThings() {
    if (!isStill()) return [];
    return all("[data-id]:not(.held)").map((element) => {
      const outline = element.querySelector(".paper, .cloth, .place, .ground, .body, .slate, .frame");
      const shown = element.querySelector(".front .paper") ?? outline ?? element;
      return { element, box: shown.getBoundingClientRect() };
    });
  }

  /** Returns the opaque boxes that must not lie on text other than their own. */
  function covers(things) {
    const solid = things.filter(({ element }) => element.matches(".card, .tile, .pile"));
    const badges = all(".badge").map((element) => ({ element, box: element.getBoundingClientRect() }));
    return [...solid, ...badges];
  }

  function* unreadableText() {
    const lines = linesOfText();
    lines.forEach(clip);
    for (const { node, fault } of lines) {
      if (fault) yield `the text ${quoted(node)} ${fault}`;
    }
    const overlap = (first, second) => !isEmpty(intersection(first.box, second.box));
    const showing = lines.filter((line) => !isEmpty(line.box));
    for (const [index, line] of showing.entries()) {
      for (const other of showing.slice(index + 1)) {
        const isSameLayer = line.layer === other.layer && line.floatsIn === other.floatsIn;
        if (isSameLayer && line.node !== other.node && overlap(line, other)) {
          yield `the text ${quoted(line.node)} overlaps ${quoted(other.node)}`;
        }
      }
    }
    const things = lyingThings();
    const aroundMat = showing.filter((line) => line.layer?.matches("main") && !line.floatsIn);
    for (const cover of covers(things)) {
      for (const line of aroundMat) {
        const isItsOwn =
          cover.element.contains(line.element) || cover.element.closest(".things")?.contains(line.element);
        if (!isItsOwn && overlap(line, cover)) yield `the text ${quoted(line.node)} overlaps ${quoted(cover.element)}`;
      }
    }
    for (const { element, box } of things) {
      if (AXES.some((axis) => sticksOut(box, screenBox(), axis))) yield `${quoted(element)} is outside the screen`;
    }
  }

  function* unreadableFields() {
    const ruler = document.createElement("canvas").getContext("2d");
    for (const field of all(TEXT_FIELDS).filter(isShown)) {
      const style = getComputedStyle(field);
      const name = `"${field.ariaLabel ?? field.labels[0]?.textContent.slice(0, 40)}"`;
      if (Number.parseFloat(style.fontSize) < SMALLEST_FIELD_TEXT) yield `the field ${name} has text under 16 px`;
      // What is typed can be scrolled, but a choice and a placeholder cannot.
      const text = field.selectedOptions?.[0]?.label ?? (field.value ? "" : (field.placeholder ?? ""));
      ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
      const room = field.clientWidth - Number.parseFloat(style.paddingLeft) - Number.parseFloat(style.paddingRight);
      if (ruler.measureText(text).width > room + SLACK) yield `the text "${text}" is cut off in the field ${name}`;
    }
  }

  // No control moves under the last tap

  function noteTap({ clientX: x, clientY: y }) {
    const places = new Map(all(CONTROLS).map((control) => [control, control.getBoundingClientRect()]));
    lastTap = { x, y, places, time: performance.now(), scroll: scrollY, width: innerWidth };
  }

  function* movedControl() {
    if (!lastTap || performance.now() - lastTap.time > AFTER_TAP_MS) return;
    const { x, y, places, scroll, width } = lastTap;
    const control = document.elementFromPoint(x, y)?.closest(CONTROLS);
    const before = places.get(control);
    if (!before || isEmpty(before) || scroll !== scrollY || width !== innerWidth) return;
    if (AXES.some((axis) => sticksOut({ left: x, right: x, top: y, bottom: y }, before, axis))) {
      yield `the control ${quoted(control)} has moved under the last tap`;
    }
  }

  // When the checks run

  const nextFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

  /** Waits for a frame in which nothing changes, since a change of size is drawn a frame later, and then checks. */
  async function settled() {
    if (!document.querySelector("#page > *")) return [...faults];
    const modules = await Promise.all(["main.js", "dom.js"].map((name) => import(new URL(name, location.href))));
    let before;
    do {
      before = changes;
      await nextFrame();
    } while (before !== changes);
    if (checked !== changes) {
      checked = changes;
      const page = Object.assign({}, ...modules);
      report([...staleDrawing(page), ...unreadableText(), ...unreadableFields(), ...movedControl()]);
    }
    return [...faults];
  }

  function report(found) {
    for (const fault of found.map((text) => `At ${innerWidth}x${innerHeight}, ${text}`)) {
      if (!faults.has(fault)) console.error(fault);
      faults.add(fault);
    }
  }

  let isCheckDue = false;
  function onChange() {
    changes += 1;
    if (isCheckDue) return;
    isCheckDue = true;
    setTimeout(() => {
      isCheckDue = false;
      settled();
    }, BETWEEN_CHECKS_MS);
  }

  new MutationObserver((records) => {
    // A thing that glides changes its transform in every frame.
    if (records.some(({ attributeName }) => attributeName !== "transform" || isStill())) onChange();
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  addEventListener("pointerdown", noteTap, true);
  addEventListener("scroll", () => (lastTap = null), true);
  for (const step of ["pointerup", "keyup", "change", "resize"]) addEventListener(step, onChange, true);
  onChange();
  window.checks = { settled };
})();
