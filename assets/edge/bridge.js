// The browser's edge: all that Python cannot do itself. The build joins this folder, in the order
// that tools/site.py gives, into one small module, which also sees the names of assets/shell.js.
//
// On MicroPython a JavaScript exception cannot be caught and integers wrap at 32 bits. So each
// function of `edge` returns a plain value, and what takes time answers later with an event.
const edge = (window.edge = {});
const wait = (ms) => new Promise((done) => setTimeout(done, ms));
const afterPaint = (action) => requestAnimationFrame(() => requestAnimationFrame(() => action()));

// MicroPython runs out of memory taking in megabytes. Nothing valid is this long.
const LONGEST_TEXT = 200_002;
const bounded = (text) => text.slice(0, LONGEST_TEXT).replace(/\p{Surrogate}/gu, "\ufffd");

async function fetchOk(address, options) {
  const response = await fetch(address, options);
  // Nothing that is fetched is a page. One comes from a network's login, or in place of a host's 404.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (!response.ok || isPage) throw new Error(`${address}: ${response.status}`, { cause: response.status });
  return response;
}

function send(name, value = "") {
  try {
    python?.(name, value);
  } catch (error) {
    console.error(error);
    if (root.dataset.failure === "crashed") return;
    fail("crashed");
    // A dialog would cover Retry, and its own way out needs Python.
    byId("dialog").close();
    byId("failure").lastElementChild.focus();
  }
}

// Sends the outcome of a promise as an event, whose value is "" if it failed.
function report(name, promise) {
  promise.then((value) => send(name, value ?? "ok"), () => send(name, ""));
}
