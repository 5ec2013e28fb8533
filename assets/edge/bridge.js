// The browser's edge: all that Python cannot do itself, or must not wait to do. The build joins
// this folder, in the order that tools/site.py gives, into one small script with one scope.
//
// On MicroPython a JavaScript exception cannot be caught and integers wrap at 32 bits. So each
// function of `edge` returns a plain value, and what takes time answers later with an event.
const edge = (window.edge = {});
const root = document.documentElement;
const byId = (id) => document.getElementById(id);
const wait = (ms) => new Promise((done) => setTimeout(done, ms));

function attempt(action, fallback) {
  try {
    return action();
  } catch {
    return fallback;
  }
}

// MicroPython runs out of memory taking in megabytes. Nothing valid is this long.
const LONGEST_TEXT = 200_002;
const bounded = (text) => text.slice(0, LONGEST_TEXT).replace(/\p{Surrogate}/gu, "\ufffd");

async function fetchOk(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

let python;
function send(name, value = "") {
  try {
    python?.(name, value);
  } catch (error) {
    console.error(error);
    fail("crashed");
  }
}

// Sends the outcome of a promise as an event, whose value is "" if it failed.
function report(name, promise) {
  promise.then((value) => send(name, value ?? "ok"), () => send(name, ""));
}

edge.fetchCode = () => report("code", fetchOk(byId("more-code").content).then((code) => code.text()));

// Hands over to Python, and returns whether Hit was tapped before it was ready.
edge.start = (handler) => {
  python = handler;
  return "earlyHit" in root.dataset;
};

edge.playable = () => {
  for (const name of ["shell", "earlyHit", "failure"]) delete root.dataset[name];
  performance.mark("playable");
  // A friend's result may have been pasted before Python could read it.
  if (byId("friend")?.value) setTimeout(send, 0, "paste", bounded(byId("friend").value));
  setInterval(send, 1000, "tick");
  goOffline();
};
