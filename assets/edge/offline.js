// The page's side of service-worker.js.
const TAKE_OVER_MS = 2000;
const FIRST_RETRY_MS = 15_000;
const RAREST_RETRY_MS = 86_400_000;
const UPDATE_CHECK_MS = 3_600_000;
let registration;
let updating = false;
let cacheChecked;
const cacheIsChecked = new Promise((resolve) => (cacheChecked = resolve));
// After an eviction the same version installs anew, and waits for a moment with none active.
const waitingWorker = () => navigator.serviceWorker?.controller && registration?.active && registration.waiting;

async function goOffline() {
  const workers = attempt(() => navigator.serviceWorker);
  const registering = workers?.register("service-worker.js", { updateViaCache: "none" });
  registration = (await registering?.catch(() => {})) ?? registration;
  if (!registration) return cacheChecked();
  // A page that WebKit reloads just as the first worker starts may never be given its controller.
  const check = () => (workers.controller ?? registration.active)?.postMessage({ check: root.dataset.version });
  const offer = () => waitingWorker() && send("update_ready");
  const follow = ({ target }) => (target.state === "redundant" ? cacheChecked() : offer());
  const watch = () => registration.installing?.addEventListener("statechange", follow);
  workers.onmessage = ({ data }) => {
    if (data.complete && !root.dataset.offline) send("cached");
    if (data.complete) root.dataset.offline = "ready";
    if (data.complete && data.version !== root.dataset.version) send("update_ready");
    cacheChecked();
  };
  workers.oncontrollerchange = () => (updating ? location.reload() : check());
  registration.onupdatefound = watch;
  // A hard reload bypasses the worker, which then has to be asked to take the page.
  if (!workers.controller) registration.active?.postMessage("claim");
  watch();
  offer();
  check();
}

// One dropped file fails the install, and the browser does not try again.
const retryInstall = () => root.dataset.offline || registration?.installing || goOffline();
function retryInstallAfter(ms) {
  // Ever more rarely, in case the cause is a full disk.
  const next = Math.min(ms * 4, RAREST_RETRY_MS);
  setTimeout(() => root.dataset.offline || (retryInstall(), retryInstallAfter(next)), ms);
}

// The browser looks for an update only at a load, and a daily player's tab may stay open for weeks.
let lookedForUpdate = Date.now();
function lookForUpdate() {
  if (document.hidden || !navigator.onLine || Date.now() - lookedForUpdate < UPDATE_CHECK_MS) return;
  lookedForUpdate = Date.now();
  registration?.update().catch(() => {});
  // Its cache may have been evicted in that time, too.
  goOffline();
}

function stayCached() {
  goOffline();
  retryInstallAfter(FIRST_RETRY_MS);
  addEventListener("online", retryInstall);
  document.addEventListener("visibilitychange", lookForUpdate);
}

// In Chromium a request made just as the old worker stops wakes it, and the new one goes on waiting.
// Asking again does nothing, but any navigation within the site has the browser try again.
function navigateUnseen() {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, src: "licences.txt" });
  frame.onload = () => frame.remove();
  document.body.append(frame);
}

edge.update = () => {
  if (!waitingWorker()) return location.reload();
  if (!updating) setInterval(() => waitingWorker() && navigateUnseen(), TAKE_OVER_MS);
  updating = true;
  waitingWorker().postMessage("take-over");
};
