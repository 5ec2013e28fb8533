// Cards never jump: when a redraw moves or resizes them, they glide from where they lay.
const GLIDE_MS = 240;
const UNNOTICED_PX = 1;
let watchingRedraw = false;

function placeOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y: y + scrollY, width, height };
}

// Returns [element, a function that finds it after the redraw] for each card and for the total.
function piecesOf(fan) {
  const total = fan.previousElementSibling;
  // A card that is turned over is a new element.
  const cards = [...fan.children].map((card, place) => [
    card,
    () => (card.isConnected ? card : fan.querySelector(`.turned:nth-child(${place + 1})`)),
  ]);
  // The total of a new hand, or of a split one, has no place to come from.
  return [...cards, [total, () => fan.contains(cards.at(-1)?.[1]() ?? null) && total]];
}

const hasMoved = ({ was, now }) => Math.hypot(was.x - now.x, was.y - now.y, was.height - now.height) >= UNNOTICED_PX;

function glide({ element, was, now }, inMotion) {
  const scale = was.height / now.height;
  // The top left corners must meet, but scaling is about the centre.
  const x = was.x - now.x + (now.width * (scale - 1)) / 2;
  const y = was.y - now.y + (now.height * (scale - 1)) / 2;
  const transform = [`translate(${x}px, ${y}px) scale(${scale})`, "none"];
  // Adding keeps a card's flight or turn, but runs on the page's thread.
  const composite = inMotion ? "add" : "replace";
  element.animate({ transform }, { duration: GLIDE_MS * edge.pace(), easing: "ease-out", composite });
}

// Call before the page is changed. The glides start once the event in hand has been drawn.
edge.glideCards = () => {
  if (watchingRedraw || !edge.pace()) return;
  watchingRedraw = true;
  const pieces = [...document.querySelectorAll(".table .fan")].flatMap(piecesOf);
  const before = pieces.map(([element]) => placeOf(element));
  const undealt = pieces.flatMap(([element]) => (getComputedStyle(element).opacity === "0" ? element : []));
  queueMicrotask(() => {
    watchingRedraw = false;
    // Its observer would move the cards again, after they were measured.
    makeRoomForBanners();
    // All are measured before any is animated, or each would lay the page out again.
    const moved = pieces
      .map(([, find], at) => ({ element: find(), was: before[at] }))
      .filter(({ element }) => element?.isConnected)
      .map((piece) => ({ ...piece, now: placeOf(piece.element) }))
      .filter(hasMoved);
    if (!moved.length) return;
    const inMotion = document.getAnimations().map(({ effect }) => effect.target);
    for (const piece of moved) {
      const flying = inMotion.includes(piece.element);
      // A quick tap has cut the deal short, and this card was never seen where it lay.
      if (flying || !undealt.includes(piece.element)) glide(piece, flying);
    }
  });
};
