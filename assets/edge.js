// The browser's edge: all that Python cannot do itself, or must not wait to do.
// On MicroPython a JavaScript exception cannot be caught and integers wrap at 32 bits,
// so each function of `edge` returns a plain value, and large numbers travel as text.
(() => {
  const DOUBLE_TAP_MS = 350;
  const COACH_PATIENCE_MS = 90_000;
  const LARGEST_BACKUP = 5 * 1024 * 1024;
  const SLOW_START_MS = 20_000;
  // MicroPython runs out of memory taking in megabytes. Nothing valid is this long.
  const LONGEST_TEXT = 200_002;

  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const attempt = (action, fallback) => {
    try {
      return action();
    } catch {
      return fallback;
    }
  };
  const bounded = (text) => text.slice(0, LONGEST_TEXT).replace(/\p{Surrogate}/gu, "\ufffd");
  const localDate = (now = new Date()) =>
    [now.getFullYear(), now.getMonth() + 1, now.getDate()]
      .map((part) => String(part).padStart(2, "0"))
      .join("-");

  let python;
  let dialogOpened = 0;
  function send(name, value = "") {
    try {
      python?.(name, value);
    } catch (error) {
      console.error(error);
      fail("crashed");
    }
  }
  const report = (name, promise) =>
    promise.then(
      (value) => send(name, value ?? "ok"),
      () => send(name, ""),
    );

  const edge = (window.edge = {
    get: (key) => attempt(() => bounded(localStorage.getItem(key))),
    put: (key, text) => attempt(() => (localStorage.setItem(key, text), true), false),
    remove: (key) => attempt(() => localStorage.removeItem(key)),
    rename(key, newKey) {
      const text = attempt(() => localStorage.getItem(key));
      return typeof text === "string" && edge.put(newKey, text) && (edge.remove(key), true);
    },
    find: (prefix) =>
      attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix)), []).join("\n"),

    today: () => localDate(),
    now: () => String(Math.floor(Date.now() / 1000)),
    secondsToMidnight() {
      const now = new Date();
      return Math.ceil((new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1) - now) / 1000);
    },
    localTime: (seconds) =>
      new Date(seconds * 1000).toLocaleString("en-GB", { dateStyle: "full", timeStyle: "short" }),
    after: (ms, name) => void setTimeout(send, ms, "timer", name),
    // How long animations take, as a share of their normal time.
    pace: () => (stillness.matches ? 0 : ({ fast: 0.5, instant: 0 }[settings.speed] ?? 1)),
    seed: () =>
      Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
        byte.toString(16).padStart(2, "0"),
      ).join(""),

    route: () => bounded(location.hash),
    go: (route) => void (location.hash = route),
    address: () => new URL(".", location.href).href,
    fetchCode: () => void report("code", fetchOk(byId("more-code").content).then((r) => r.text())),
    copy: (text) => void report("copied", (async () => navigator.clipboard.writeText(text))()),
    canShare: () => "share" in navigator,
    share: (text) =>
      void report("shared", navigator.share({ text }).catch((error) => {
        if (error.name !== "AbortError") throw error;
      })),

    download(name, text) {
      const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(URL.revokeObjectURL, 60_000, href);
    },
    // With no space to wrap at and nothing but ASCII, no mailer or editor can change its meaning.
    mailSafe: (json) => json.replace(/[^!-=?-~\n]/g, (unit) => `\\u${unit.charCodeAt().toString(16).padStart(4, "0")}`),
    backupPiece: (index) => backupPieces[index],
    // Asks the browser not to evict the saves, and returns whether it is Safari, which may anyway.
    persist() {
      attempt(() => navigator.storage.persist().catch(() => {}));
      return /^Apple/.test(navigator.vendor) && !navigator.standalone;
    },
    // After the next paint: opening the audio device would hold up the card.
    sound: (json) => void requestAnimationFrame(() => setTimeout(attempt, 0, () => playSound(JSON.parse(json)))),

    draw(id, html) {
      const focused = document.activeElement;
      Idiomorph.morph(byId(id), html, {
        morphStyle: "innerHTML",
        // What the player has typed is theirs: a redraw leaves it alone.
        callbacks: { beforeNodeMorphed: (node) => !node.dataset?.keep },
      });
      if (focused && !focused.isConnected) edge.focus(byId("dialog").open ? "dialog" : "screen");
    },
    setText: (id, text) => void (byId(id) && (byId(id).textContent = text)),
    // A repeated message is read out only if the text differs.
    announce: (text) => edge.setText("announcer", byId("announcer").textContent === text ? `${text} ` : text),
    focus(id) {
      byId(id)?.focus({ preventScroll: id === "screen" });
      byId(id)?.select?.();
    },
    reveal: (id) => void byId(id)?.scrollIntoView({ block: "nearest" }),
    enter(game, title) {
      root.dataset.game = game;
      document.title = title;
      scrollTo(0, 0);
    },
    showDialog(open) {
      dialogOpened = performance.now();
      if (!open) byId("dialog").close();
      else if (!byId("dialog").open) byId("dialog").showModal();
    },
    applySettings(json) {
      settings = JSON.parse(json);
      applySettings();
    },
    update() {
      updating = true;
      if (waitingWorker()) waitingWorker().postMessage("take-over");
      else location.reload();
    },

    startCoach: (kind) => void tellOfCoach(kind, "ready", startCoach(kind)),
    askCoach: (kind, question) => void tellOfCoach(kind, "answer", coaches[kind].sync.answer(question)),

    // Hands over to Python, and returns whether Hit was tapped before it was ready.
    start(handler) {
      python = handler;
      return "earlyHit" in root.dataset;
    },
    playable() {
      for (const name of ["shell", "earlyHit", "failure"]) delete root.dataset[name];
      performance.mark("playable");
      setInterval(send, 1000, "tick");
      goOffline();
    },
  });

  async function fetchOk(address) {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    return response;
  }

  // Returns the text as compact JSON, undoing what editors and mail do to a file.
  let backupPieces = [];
  async function readBackup(blob) {
    if (blob.size > LARGEST_BACKUP) return "too-large";
    const bytes = new Uint8Array(await blob.arrayBuffer());
    const [first, second] = bytes;
    const encoding = first === 0xff || (first && second === 0) ? "utf-16le" : first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
    const text = new TextDecoder(encoding).decode(bytes).replace(/[\r\n][\s>]*/g, "").replaceAll("\u00a0", " ");
    const json = text.slice(Math.max(text.indexOf("{"), 0), text.lastIndexOf("}") + 1);
    const compact = attempt(() => JSON.stringify(JSON.parse(json)), bounded(text.slice(0, 1000)).replaceAll("}", ""));
    backupPieces = compact.match(/[^]{1,50000}/gu) ?? [];
    return String(backupPieces.length);
  }

  let audio;
  function playSound({ notes, buzz }) {
    if (!navigator.userActivation?.hasBeenActive) return;
    if (buzz.length) navigator.vibrate?.(buzz);
    audio ??= new AudioContext();
    audio.resume();
    for (const [frequency, start, length] of notes) {
      const [from, to] = [start, start + length].map((ms) => audio.currentTime + ms / 1000);
      const source = frequency ? new OscillatorNode(audio, { type: "triangle", frequency }) : rustle();
      const volume = new GainNode(audio);
      volume.gain.setValueAtTime(frequency ? 0.07 : 0.04, from).exponentialRampToValueAtTime(0.001, to);
      source.connect(volume).connect(audio.destination);
      source.start(from);
      source.stop(to);
    }
  }
  function rustle() {
    const buffer = audio.createBuffer(1, 1200, 12_000);
    buffer.copyToChannel(new Float32Array(1200).map(() => Math.random() * 2 - 1), 0);
    return new AudioBufferSourceNode(audio, { buffer });
  }

  // ---- Before Python: the theme, which shell to show, and what to say if it never starts ----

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
  applySettings();
  darkScheme.addEventListener("change", applySettings);

  const today = localDate();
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
  addEventListener("unhandledrejection", failToStart);
  for (const type of ["mpy:done", "py:done"]) addEventListener(type, failToStart);
  setTimeout(() => python || root.dataset.failure || fail("slow"), SLOW_START_MS);

  // ---- Input: a tap or a key becomes the (name, value) of the control that it works ----

  const usable = (control) => control && control.getAttribute("aria-disabled") !== "true";

  document.addEventListener("click", (event) => {
    if (!usable(event.target.closest("button") ?? event.target)) return event.preventDefault();
    if (event.target === byId("dialog")) {
      // The second half of a double tap lands on the backdrop of the dialog that the first opened.
      return performance.now() - dialogOpened > DOUBLE_TAP_MS && byId("dialog").close();
    }
    if (event.target.closest("[data-reload]")) return location.reload();
    if (event.target.closest("dialog a[href]")) return byId("dialog").close();
    const control = event.target.closest("button[data-do]");
    if (!usable(control)) return;
    if (!python && control.dataset.value === "hit") root.dataset.earlyHit = "";
    send(control.dataset.do, control.dataset.value);
  });
  document.addEventListener("contextmenu", (event) => {
    const control = event.target.closest("[data-undo]");
    if (!control) return;
    event.preventDefault();
    if (usable(control)) send(control.dataset.undo, control.dataset.value);
  });
  document.addEventListener("input", ({ target }) => {
    if (target.dataset.backup) {
      report("backup_read", readBackup(target.files?.[0] ?? new Blob([target.value])));
    }
    if (!target.dataset.do) return;
    const value = target.type === "checkbox" ? (target.checked ? "on" : "off") : bounded(target.value);
    send(target.dataset.do, target.name ? `${target.name}=${value}` : value);
  });
  document.addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.target.dataset.do, bounded(event.target.querySelector("input").value));
  });
  document.addEventListener("close", () => byId("dialog").open || send("dialog_closed"), true);

  let heldShortcut;
  let dealtByEnter = -Infinity;
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (!event.repeat) heldShortcut = undefined;
    const focused = (key === "Enter" || key === " ") && target.closest("button, a, input, summary");
    const typing = target.closest("textarea, input[type=text]");
    if (event.repeat && (key === heldShortcut || (focused && !typing))) return event.preventDefault();
    // Enter works the focused control alone, but Deal and Stand share it and hand it back and forth.
    const handsOn = key === "Enter" && focused && !usable(focused) && focused.dataset.keys?.includes("enter");
    const control = focused && !handsOn ? focused : !typing && shortcutFor(event);
    if (!control) return;
    heldShortcut = typing ? undefined : key;
    if (key === "Enter") {
      // A bounce of the key on Deal would stand on cards that were never seen.
      if (event.timeStamp - dealtByEnter < DOUBLE_TAP_MS) return event.preventDefault();
      if (control.id === "do-deal" && usable(control)) dealtByEnter = event.timeStamp;
    }
    if (control !== focused) control.click();
  });

  function shortcutFor(event) {
    const { key } = event;
    // Shift is how most keyboards type + and *, so it counts as a modifier only elsewhere.
    const shifted = event.shiftKey && !/^[-+*/0-9]$/.test(key);
    if (event.ctrlKey || event.metaKey || event.altKey || shifted || byId("dialog").open) return;
    const onKeypad = event.location === KeyboardEvent.DOM_KEY_LOCATION_NUMPAD;
    if (key.length === 1 && !onKeypad && settings.letter_keys === "off") return;
    if (key.startsWith("Arrow") && event.target.type === "radio") return;
    const controls = [...document.querySelectorAll("[data-keys]")].filter(({ dataset }) =>
      dataset.keys.split(" ").some((name) => name === key.toLowerCase() || name === event.code),
    );
    if (controls.length) event.preventDefault();
    return !event.repeat && controls.find((control) => usable(control) && control.offsetParent);
  }

  addEventListener("hashchange", () => send("route"));
  addEventListener("storage", () => send("storage"));
  document.addEventListener("visibilitychange", () => (send("storage"), send("tick")));

  // ---- The coach: a PyScript worker for Sumul, and one for the dealer games ----

  const coaches = {};
  function tellOfCoach(kind, news, promise) {
    const timeout = new Promise((_, fail) => news === "answer" && setTimeout(fail, COACH_PATIENCE_MS));
    Promise.race([promise, timeout]).then(
      (detail) => send("coach", `${kind} ${news} ${detail}`),
      () => {
        coaches[kind]?.terminate();
        send("coach", `${kind} failed `);
      },
    );
  }

  async function startCoach(kind) {
    const { pyscript, [kind]: coach } = JSON.parse(byId("coach").content);
    const wait = (ms) => new Promise((done) => setTimeout(done, ms));
    // Only what passes through the service worker is kept for offline use.
    if (coach.keep) await Promise.race([offlineReady, wait(registration ? SLOW_START_MS : 1000)]);
    // Fetched here first, since PyScript reports neither progress nor a failed download.
    let received = 0;
    let percent = 0;
    const fetchWhole = async (address) => {
      const reader = (await fetchOk(address)).body.getReader();
      for (let chunk; !(chunk = await reader.read()).done; ) {
        received += chunk.value.length;
        const now = Math.floor((20 * received) / coach.bytes) * 5;
        if (now > percent) send("coach", `${kind} progress ${(percent = now)}`);
      }
    };
    await Promise.all(coach.files.map(fetchWhole));
    const version = new URL(coach.files[1], location.href).href;
    const starting = (await import(`./${pyscript}`))[coach.worker](coach.files[0], { version });
    coaches[kind] = await Promise.race([starting, wait(COACH_PATIENCE_MS)]);
    if (!coaches[kind]) throw new Error("The coach did not start.");
  }

  // ---- Offline: see service-worker.js ----

  let registration;
  let updating = false;
  let nowOffline;
  const offlineReady = new Promise((resolve) => (nowOffline = resolve));
  const waitingWorker = () => navigator.serviceWorker?.controller && registration?.waiting;

  async function goOffline() {
    const workers = attempt(() => navigator.serviceWorker);
    registration = await workers?.register("service-worker.js", { updateViaCache: "none" }).catch(() => {});
    if (!registration) return;
    const check = () => workers.controller?.postMessage({ check: root.dataset.version });
    const offer = () => waitingWorker() && send("update_ready");
    const watch = () => registration.installing?.addEventListener("statechange", offer);
    workers.onmessage = ({ data }) => {
      if (data.complete) root.dataset.offline = "ready";
      nowOffline();
      if (data.version !== root.dataset.version && data.complete) send("update_ready");
    };
    workers.oncontrollerchange = () => (updating ? location.reload() : check());
    registration.onupdatefound = watch;
    // A hard reload bypasses the worker, which then has to be asked to take the page.
    if (!workers.controller) registration.active?.postMessage("claim");
    watch();
    offer();
    check();
  }
})();
