// Whether a person could see something. Being in the DOM proves nothing.

/**
 * Says what hides an element, or the last place where it holds `text`. It runs in the browser.
 * @param {Element} element
 * @param {string | undefined} text
 * @returns {string | undefined} nothing if all of it is in the window, unclipped and uncovered
 */
export function whatHides(element, text) {
  /** Layout rounds to fractions of a pixel. */
  const SLACK = 1;

  /** @returns {{ holder: Element, box: DOMRect }[]} a box for each line of the text */
  function textBoxes() {
    const start = element.textContent.lastIndexOf(text);
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const boxes = [];
    for (let offset = 0; start >= 0 && walker.nextNode(); offset += walker.currentNode.length) {
      const node = walker.currentNode;
      const from = Math.max(start - offset, 0);
      const to = Math.min(start + text.length - offset, node.length);
      if (from >= to) continue;
      const range = new Range();
      range.setStart(node, from);
      range.setEnd(node, to);
      for (const box of range.getClientRects()) boxes.push({ holder: node.parentElement, box });
    }
    return boxes;
  }

  /** @type {(box: DOMRect, frame: DOMRect) => boolean} */
  const isWithin = (box, frame) =>
    box.top >= frame.top - SLACK &&
    box.left >= frame.left - SLACK &&
    box.bottom <= frame.bottom + SLACK &&
    box.right <= frame.right + SLACK;

  /** @type {(other: Element | null) => string | undefined} */
  const name = (other) => other?.cloneNode().outerHTML;

  /** @type {(holder: HTMLElement, box: DOMRect) => Element | null} */
  function topmost(holder, box) {
    // A toast lets clicks through, and is seen all the same.
    const { pointerEvents } = holder.style;
    holder.style.pointerEvents = "auto";
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    holder.style.pointerEvents = pointerEvents;
    return hit;
  }

  const whole = [{ holder: element, box: element.getBoundingClientRect() }];
  const parts = (text ? textBoxes() : whole).filter(({ box }) => box.width > 1 && box.height > 1);
  if (parts.length === 0) return "it is not drawn";
  for (const { holder, box } of parts) {
    if (!holder.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
      return "it is invisible";
    if (!isWithin(box, new DOMRect(0, 0, innerWidth, innerHeight)))
      return "it is outside the window";
    for (let around = holder; around !== document.body; around = around.parentElement) {
      const clips = getComputedStyle(around).overflow !== "visible";
      if (clips && !isWithin(box, around.getBoundingClientRect()))
        return `it is clipped by ${name(around)}`;
    }
    const hit = topmost(holder, box);
    if (!element.contains(hit)) return `it is covered by ${name(hit)}`;
  }
}
