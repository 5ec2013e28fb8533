// From PyScript's first moment to the first move.

// PyScript writes out and compiles its whole Python library before it runs a script. The page
// uses two things from it. On MicroPython both are built in, so there `runAsync` is replaced.
const SLIM_PYSCRIPT = `import js, jsffi, sys
sys.modules["pyscript"] = type("pyscript", (), {"window": js})
sys.modules["pyscript.ffi"] = jsffi`;
let runtime;
let pythonBegan;

// The build supplies PACK_LOADER, and tools/bundle.py describes a pack.
const fetchPack = async (...request) => new Uint8Array(await (await fetchOk(...request)).arrayBuffer());
const PACK_FILE = "/tmp/pack";
const ADD_PACK = `with open("${PACK_FILE}", "rb") as file: add_pack(file.read())`;

const corePack = fetchPack(byId("core").content);
hooks.main.onReady.add(async (runner) => {
  const pack = await corePack;
  runtime = runner.interpreter;
  pythonBegan = performance.now();
  runtime.FS.writeFile(PACK_FILE, pack);
  if (runner.type !== "mpy") return;
  const prelude = `${SLIM_PYSCRIPT}\n${PACK_LOADER}${ADD_PACK}\n`;
  runner.runAsync = async (script) => runtime.runPython(prelude + script);
});
// An import made before PyScript has written its library could hide that library from Pyodide.
hooks.main.codeBeforeRunAsync.add(PACK_LOADER + ADD_PACK);

// The code of the other screens, which must not be drawn before their styles are in.
async function addMore(options) {
  const [code, styles] = byId("more").content.split(" ");
  const [pack, textContent] = await Promise.all([fetchPack(code, options), fetchOk(styles, options).then((file) => file.text())]);
  byId("last-styles").before(Object.assign(document.createElement("style"), { textContent }));
  runtime.FS.writeFile(PACK_FILE, pack);
  runtime.runPython(ADD_PACK);
}
let fetchingMore;
edge.fetchCode = () => {
  // The HTTP cache would queue a retry behind the service worker's stalled request for the same file.
  const cache = fetchingMore ? "no-store" : "default";
  fetchingMore?.abort();
  const { signal } = (fetchingMore = new AbortController());
  const tell = (news) => signal.aborted || send("code", news);
  const warning = setTimeout(tell, SLOW_START_MS, "late");
  addMore({ signal, cache })
    .finally(() => clearTimeout(warning))
    .then(() => tell("ok"), ({ cause }) => tell(cause === 404 ? "gone" : "failed"));
};
addEventListener("online", () => send("online"));

// A shorter wait would only flicker.
const WAIT_SHOWN_AFTER_MS = 150;
let waitShown;
let focusedBeforeWait;
function showTheWait() {
  focusedBeforeWait = document.activeElement;
  root.dataset.waiting = "";
  edge.announce(byId("neutral").textContent);
}
// If the download has failed the old screen returns, and hiding it took the focus away.
function endTheWait() {
  delete root.dataset.waiting;
  if (document.activeElement === document.body) focusedBeforeWait.focus({ preventScroll: true });
}
edge.showWaiting = (waits) => {
  clearTimeout(waitShown);
  if (waits) waitShown = setTimeout(showTheWait, WAIT_SHOWN_AFTER_MS);
  else if ("waiting" in root.dataset) endTheWait();
};

// Hands over to Python, and returns whether Hit was tapped before it was ready.
edge.start = (handler) => {
  python = handler;
  guessSpeed(performance.now() - pythonBegan);
  return root.dataset.earlyTap === "hit";
};

edge.playable = () => {
  const opener = document.querySelector(`[data-do=open][data-value="${root.dataset.earlyTap}"]`);
  if (opener) setTimeout(() => opener.click());
  for (const name of ["shell", "unpainted", "earlyTap", "failure"]) delete root.dataset[name];
  performance.mark("playable");
  // A friend's result may have been pasted before Python could read it.
  if (byId("friend")?.value) setTimeout(send, 0, "paste", bounded(byId("friend").value));
  setTimeout(addCardShapes, SHAPES_AFTER_MS);
  setInterval(send, 1000, "tick");
  stayCached();
};
