// From PyScript's first moment to the first move.

// PyScript compiles its whole Python library at each start, unless it finds the name taken. The
// page uses two things from it, and on MicroPython both are built in.
const SLIM_PYSCRIPT = `import js, jsffi, sys
sys.modules["pyscript"] = type("pyscript", (), {"window": js})
sys.modules["pyscript.ffi"] = jsffi`;
let pythonBegan;

hooks.main.onReady.add(({ type, interpreter }) => {
  pythonBegan = performance.now();
  if (type === "mpy") interpreter.runPython(SLIM_PYSCRIPT);
});

// Hands over to Python, and returns whether Hit was tapped before it was ready.
edge.start = (handler) => {
  python = handler;
  guessSpeed(performance.now() - pythonBegan);
  return "earlyHit" in root.dataset;
};

edge.playable = () => {
  for (const name of ["shell", "earlyHit", "failure"]) delete root.dataset[name];
  performance.mark("playable");
  // A friend's result may have been pasted before Python could read it.
  if (byId("friend")?.value) setTimeout(send, 0, "paste", bounded(byId("friend").value));
  setTimeout(addCardShapes, SHAPES_AFTER_MS);
  setInterval(send, 1000, "tick");
  goOffline();
};
