// A slow device draws a move in two frames: its cards, then the rest of the table while they fly.
const FRAME_MS = 16;
// How long the script of each of the last three moves ran.
const moveTimes = [0, 0, 0];
let restIsDue = false;

function timed(name, value) {
  const began = performance.now();
  send(name, value);
  moveTimes[0] += performance.now() - began;
}

function drawTheRest() {
  if (!restIsDue) return;
  restIsDue = false;
  timed("redraw");
}

function play(verb) {
  moveTimes.unshift(0);
  timed("play", verb);
  moveTimes.pop();
}

edge.isSlow = () => Math.min(...moveTimes.slice(-3)) > FRAME_MS;

edge.drawRows = (html, rowsOnTable) => {
  const rows = [...parsed(html).children];
  if (document.querySelectorAll(".row[id]").length !== rowsOnTable) return false;
  for (const row of rows) morphdom(byId(row.id), row, { onBeforeElUpdated });
  afterPaint(drawTheRest);
  return (restIsDue = true);
};

// No input may meet the buttons of the move before.
for (const type of ["pointerdown", "click", "keydown"]) addEventListener(type, drawTheRest, true);
