// All that must happen before the first paint: the theme, which shell to show, and what to say if
// Python never starts. The build inlines it. Its names are in scope in assets/edge/.
"use strict";
const SLOW_START_MS = 20_000;
const root = document.documentElement;
const byId = (id) => document.getElementById(id);
const padded = (number, radix) => number.toString(radix).padStart(2, "0");
// Python's handler of events, once it has one.
let python;

const attempt = (action, fallback) => {
  try {
    return action();
  } catch {
    return fallback;
  }
};
const stored = (key) => attempt(() => JSON.parse(localStorage.getItem(`table21:${key}`)));

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
let settings = stored("settings") ?? {};
const applySettings = () => {
  const dark = settings.theme === "dark" || (settings.theme !== "light" && darkScheme.matches);
  root.dataset.theme = dark ? "dark" : "light";
  byId("tint").content = dark ? "#131517" : "#f5f0e6";
  root.dataset.speed = String(settings.speed);
  root.dataset.fourColours = String(settings.four_colours);
  root.dataset.letterKeys = String(settings.letter_keys);
};
attempt(applySettings);
darkScheme.addEventListener("change", applySettings);

const today = (now = new Date()) =>
  `${now.getFullYear()}-${padded(now.getMonth() + 1)}-${padded(now.getDate())}`;
const played = (date) =>
  stored(`sumul:run:${date}`) || stored(`sumul:results:${date.slice(0, 7)}`)?.days?.[date.slice(8)];
const chooseShell = () => {
  const untouched = /^(#\/?(sumul\/?)?)?$/.test(location.hash) && !played(today());
  root.dataset.shell = untouched ? "sumul" : "neutral";
  root.dataset.game = location.hash.split("/")[1] ?? "";
  delete root.dataset.earlyTap;
};
chooseShell();
addEventListener("hashchange", () => root.dataset.shell && chooseShell());

// Asking for a font holds back the first paint, which pays only if the font is in the cache.
if (attempt(() => navigator.serviceWorker.controller)) {
  const hint = { rel: "preload", as: "font", crossOrigin: "", href: byId("font").content };
  document.head.append(Object.assign(document.createElement("link"), hint));
} else {
  root.dataset.unpainted = "";
  new PerformanceObserver(() => delete root.dataset.unpainted).observe({ type: "paint" });
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-reload]")) location.reload();
  // Of the taps that come before Python, the last is kept.
  const control = target.closest("#do-hit, [data-do=open]");
  if (control && !python) root.dataset.earlyTap = control.dataset.value;
});

const fail = (cause) => {
  // These two are known for certain, and lead to other errors.
  if (!/wasm|memory/.test(root.dataset.failure)) root.dataset.failure = cause;
};
function failToStart({ reason }) {
  if (python) return;
  if (/out of memory/i.test(reason)) fail("memory");
  // PyScript needs structuredClone, so without it no retry can help.
  else fail(window.structuredClone ? "download" : "old");
}
if (typeof WebAssembly !== "object") fail("wasm");
addEventListener("error", (event) => event.target.as === "font" || failToStart(event), true);
// When a script of its own is missing, PyScript just reports that it is done.
for (const type of ["unhandledrejection", "mpy:done", "py:done"]) addEventListener(type, failToStart);
addEventListener("online", () => root.dataset.failure === "download" && location.reload());
setTimeout(() => python || root.dataset.failure || fail("slow"), SLOW_START_MS);
