// Chips fly between the tray, the bet, the bankroll and the dealer, wherever those lie on screen.
const CHIP_GAP_MS = 60;
// For each place: what a chip lands on, first choice first, and its size there.
const CHIP_PLACES = {
  tray: [(chip) => [`#${chip}`], 1],
  bet: [() => [".stack i:last-child", ".bet dd"], 0.45],
  bankroll: [() => [".purse"], 0.35],
  dealer: [() => ["#fan-dealer", ".welcome"], 0.8],
};

function spotFor(chip, place) {
  const [selectors, scale] = CHIP_PLACES[place];
  const element = selectors(chip).map((each) => document.querySelector(each)).find(Boolean);
  if (!element) return;
  const { x, y, width, height } = placeOf(element);
  return { x: x + width / 2, y: y + height / 2, scale };
}

function fly({ chip, start, end }, order, ms) {
  // A flight along the top of the felt dips, to keep off the figures.
  const dip = Math.abs(start.y - end.y) < 20 ? 34 : 0;
  const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 + dip, scale: 0.8 };
  const transform = [start, middle, end].map(({ x, y, scale }) => `translate(${x}px, ${y}px) scale(${scale})`);
  const element = Object.assign(document.createElement("i"), { className: `tossed ${chip}` });
  document.body.append(element);
  const timing = { duration: ms * edge.pace(), delay: order * CHIP_GAP_MS * edge.pace(), easing: "ease-out" };
  element.animate({ transform, opacity: [1, 1, 1, 1, 1, 1, 0.3] }, timing).onfinish = () => element.remove();
}

edge.tossChips = (chips, from, to, ms) => {
  if (!edge.pace()) return;
  function toss() {
    // All are measured before any is added, or each would lay the page out again.
    const flights = chips.split(" ").map((chip) => ({ chip, start: spotFor(chip, from), end: spotFor(chip, to) }));
    flights.filter(({ start, end }) => start && end).forEach((flight, order) => fly(flight, order, ms));
  }
  // The event in hand must be drawn whole first, since it moves the places.
  queueMicrotask(() => (isHalfDrawn() ? afterPaint(toss) : toss()));
};

addEventListener("hashchange", () => document.querySelectorAll(".tossed").forEach((chip) => chip.remove()));
