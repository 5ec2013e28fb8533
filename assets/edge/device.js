// Storage, settings, the clock, randomness and the clipboard.
const storedKeys = () => attempt(() => Object.keys(localStorage), []);
// Stands in for sessionStorage where that is blocked, until the page is reloaded.
const keptInPage = {};
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

Object.assign(edge, {
  get(key) {
    const text = attempt(() => localStorage.getItem(key));
    return text && bounded(text);
  },
  put: (key, text) => attempt(() => (localStorage.setItem(key, text), true), false),
  remove: (key) => attempt(() => localStorage.removeItem(key)),
  rename(key, newKey) {
    const text = attempt(() => localStorage.getItem(key));
    return typeof text === "string" && edge.put(newKey, text) && (edge.remove(key), true);
  },
  find: (prefix) => storedKeys().filter((key) => key.startsWith(prefix)).join("\n"),
  keepInTab(name, text) {
    keptInPage[name] = text;
    attempt(() => sessionStorage.setItem(`table21:${name}`, text));
  },
  keptInTab: (name) => bounded(keptInPage[name] ?? attempt(() => sessionStorage.getItem(`table21:${name}`)) ?? ""),
  // Asks the browser not to evict the saves, and returns whether it is Safari, which may anyway.
  persist() {
    attempt(() => navigator.storage.persist().catch(() => {}));
    return /^Apple/.test(navigator.vendor) && !navigator.standalone;
  },

  applySettings(json) {
    settings = JSON.parse(json);
    applySettings();
    if (settings.sound === "off") edge.hush();
  },
  // How long animations take, as a share of their normal time.
  pace: () =>
    stillness.matches || settings.speed === "instant" ? 0 : settings.speed === "fast" ? 0.5 : 1,

  today,
  now: () => String(Math.floor(Date.now() / 1000)),
  secondsToMidnight() {
    const now = new Date();
    return Math.ceil((new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1) - now) / 1000);
  },
  localTime: (seconds) =>
    new Date(seconds * 1000).toLocaleString("en-GB", { dateStyle: "full", timeStyle: "short" }),
  after: (ms, name) => void setTimeout(sendInTurn, ms, "timer", name),

  seed: () =>
    Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => padded(byte, 16)).join(""),

  copy: (text) => report("copied", (async () => navigator.clipboard.writeText(text))()),
  canShare: () => "share" in navigator,
  share(text) {
    const unlessCancelled = (error) => error.name === "AbortError" ? "ok" : Promise.reject(error);
    report("shared", navigator.share({ text }).catch(unlessCancelled));
  },
});

addEventListener("storage", () => send("storage"));
document.addEventListener("visibilitychange", () => (send("storage"), send("tick")));
