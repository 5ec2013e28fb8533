// A slow device draws a move in two frames: its first card, then the rest while that card flies.
// With the browser's own work on top, a move with this much script misses two frames.
const SLOW_MOVE_MS = 12;
// Starting Python takes about as long as this many moves.
const MOVES_IN_A_START = 6;
// Most of these must be slow, so that one stray time either way changes nothing.
const MOVES_JUDGED = 5;
// How long the script of the move in hand has run, then that of each of the moves before it.
const moveTimes = Array(MOVES_JUDGED).fill(0);
const heldEvents = [];
const table = byId("screen");
const isHalfDrawn = () => table.hasAttribute("aria-busy");

function timed(name, value) {
  const began = performance.now();
  send(name, value);
  moveTimes[0] += performance.now() - began;
}

function drawTheRest() {
  if (!isHalfDrawn()) return;
  table.removeAttribute("aria-busy");
  timed("redraw");
  for (const event of heldEvents.splice(0)) send(...event);
}

// Timers and the coach wait for the second frame, or they would draw the whole table into the first.
function sendInTurn(...event) {
  if (isHalfDrawn()) heldEvents.push(event);
  else send(...event);
}

let lastMove;
function play(verb) {
  lastMove = verb;
  moveTimes.unshift(0);
  timed("play", verb);
  moveTimes.pop();
}

const guessSpeed = (startMs) => moveTimes.fill(startMs / MOVES_IN_A_START);
edge.isSlow = () => moveTimes.slice(-MOVES_JUDGED).filter((ms) => ms > SLOW_MOVE_MS).length > MOVES_JUDGED / 2;

// The card replaces any that lay in its place. Until the fan opens, a new one lies on the last.
function joinFan(fan, card) {
  const place = card.style.getPropertyValue("--place").trim();
  while (fan.children[place]) fan.lastChild.remove();
  fan.append(card);
  // Without motion it would lie there in plain sight, hiding the card before it.
  if (!edge.pace()) fan.parentNode.style.setProperty("--cards", fan.children.length);
}

// Returns false, and draws nothing, if the page has no such element yet.
edge.drawLead = (selector, html) => {
  const target = table.querySelector(selector);
  if (!target) return false;
  const lead = parsed(html).firstChild;
  // Its row still has the opening of the move before.
  lead.style.setProperty("--opening", "none");
  addCardShapes();
  if (lead.matches(".card")) joinFan(target, lead);
  else morphdom(target, lead, { onBeforeElUpdated });
  table.setAttribute("aria-busy", "true");
  afterPaint(drawTheRest);
  return true;
};

// No input may meet the buttons of the move before.
for (const type of ["pointerdown", "click", "keydown"]) addEventListener(type, drawTheRest, true);
