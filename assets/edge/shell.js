// Before Python: the theme, which shell to show, and what to say if Python never starts.
const SLOW_START_MS = 20_000;
const stored = (key) => attempt(() => JSON.parse(edge.get(`table21:${key}`)));
const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

let settings = stored("settings") ?? {};
function applySettings() {
  const dark = settings.theme === "dark" || (settings.theme !== "light" && darkScheme.matches);
  root.dataset.theme = dark ? "dark" : "light";
  root.dataset.speed = String(settings.speed);
  root.dataset.fourColours = String(settings.four_colours);
  root.dataset.letterKeys = String(settings.letter_keys);
}
attempt(applySettings);
darkScheme.addEventListener("change", applySettings);

edge.applySettings = (json) => {
  settings = JSON.parse(json);
  applySettings();
};
// How long animations take, as a share of their normal time.
edge.pace = () =>
  stillness.matches || settings.speed === "instant" ? 0 : settings.speed === "fast" ? 0.5 : 1;

const today = edge.today();
const played =
  edge.get(`table21:sumul:run:${today}`) ||
  stored(`sumul:results:${today.slice(0, 7)}`)?.days?.[today.slice(8)];
root.dataset.shell = /^(#\/?(sumul\/?)?)?$/.test(location.hash) && !played ? "sumul" : "neutral";
root.dataset.game = location.hash.split("/")[1] ?? "";

function fail(cause) {
  if (root.dataset.failure !== "wasm") root.dataset.failure = cause;
}
const failToStart = () => python || fail("download");
if (typeof WebAssembly !== "object") fail("wasm");
addEventListener("error", (event) => event.target.as === "font" || failToStart(), true);
// When a script of its own is missing, PyScript just reports that it is done.
for (const type of ["unhandledrejection", "mpy:done", "py:done"]) addEventListener(type, failToStart);
setTimeout(() => python || root.dataset.failure || fail("slow"), SLOW_START_MS);
