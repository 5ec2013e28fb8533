// Starts the coach's PyScript workers, "sumul" and "dealer", and carries their messages.
const COACH_PATIENCE_MS = 90_000;
const DOWNLOAD_STALLS_MS = 30_000;
const coaches = {};
// After a stall the HTTP cache would queue the next try behind the request that is stuck.
let cacheMode = "default";

const inTime = (promise) =>
  Promise.race([promise, new Promise((_, giveUp) => setTimeout(giveUp, COACH_PATIENCE_MS))]);

function tellOfCoach(kind, news, promise) {
  promise.then(
    (detail) => sendInTurn("coach", `${kind} ${news} ${detail}`),
    () => {
      coaches[kind]?.terminate();
      sendInTurn("coach", `${kind} failed `);
    },
  );
}

// Done before PyScript fetches the same files, since it reports neither progress nor failure.
async function downloadCoach(kind, { files, bytes }) {
  let received = 0;
  let percent = 0;
  // A connection that has died may never say so.
  const download = new AbortController();
  let stall;
  function expectMore() {
    clearTimeout(stall);
    stall = setTimeout(() => ((cacheMode = "reload"), download.abort()), DOWNLOAD_STALLS_MS);
  }
  async function fetchWhole(address) {
    const reader = (await fetchOk(address, { signal: download.signal, cache: cacheMode })).body.getReader();
    for (let chunk; !(chunk = await reader.read()).done; ) {
      expectMore();
      received += chunk.value.length;
      const now = Math.floor((20 * received) / bytes) * 5;
      if (now > percent) sendInTurn("coach", `${kind} progress ${(percent = now)}`);
    }
  }
  expectMore();
  await Promise.all(files.map(fetchWhole)).finally(() => clearTimeout(stall));
}

async function startCoach(kind) {
  const { pyscript, [kind]: coach } = JSON.parse(byId("coach").content);
  // Only what passes through the service worker is kept for offline use.
  if (coach.keep) await Promise.race([cacheIsChecked, wait(SLOW_START_MS)]);
  const bypassesWorker = !attempt(() => navigator.serviceWorker.controller);
  await downloadCoach(kind, coach);
  if (coach.keep && bypassesWorker) registration?.active?.postMessage("keep");
  const [code, runtime] = coach.files;
  const makeWorker = (await import(`../${pyscript}`))[coach.worker];
  coaches[kind] = await inTime(makeWorker(code, { version: new URL(runtime, location.href).href }));
}

edge.startCoach = (kind) => tellOfCoach(kind, "ready", startCoach(kind));
edge.askCoach = (kind, question) => {
  const answer = coaches[kind].sync.answer(question);
  // The player is told only that the coach failed, so a solver's traceback goes here.
  answer.catch(console.error);
  tellOfCoach(kind, "answer", inTime(answer));
};
