// Only long text scrolls. Anything else that would not fit is drawn smaller.

const STEP = 0.93;
const SMALLEST = 0.4;

export function fit(box, { scrolls = false } = {}) {
  const children = [...box.children];
  const zoomTo = (zoom) => children.forEach((each) => (each.style.zoom = zoom));
  const overflows = () => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
  zoomTo(1);
  for (let zoom = STEP; !scrolls && zoom > SMALLEST && overflows(); zoom *= STEP) zoomTo(zoom);
}
