// The page's side of service-worker.js.
let registration;
let updating = false;
let cacheChecked;
const cacheIsChecked = new Promise((resolve) => (cacheChecked = resolve));
const waitingWorker = () => navigator.serviceWorker?.controller && registration?.waiting;

async function goOffline() {
  const workers = attempt(() => navigator.serviceWorker);
  const registering = workers?.register("service-worker.js", { updateViaCache: "none" });
  registration = await registering?.catch(() => {});
  if (!registration) return cacheChecked();
  const check = () => workers.controller?.postMessage({ check: root.dataset.version });
  const offer = () => waitingWorker() && send("update_ready");
  const watch = () => registration.installing?.addEventListener("statechange", offer);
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

edge.update = () => {
  updating = true;
  if (waitingWorker()) waitingWorker().postMessage("take-over");
  else location.reload();
};
