// Starts the coach's PyScript workers, "sumul" and "dealer", and carries their messages.
const COACH_PATIENCE_MS = 90_000;
const DOWNLOAD_STALLS_MS = 30_000;
const coaches = {};
// After a failure the HTTP cache may hold a bad copy, or queue the next try behind a stuck request.
let cacheMode = "default";

// Fails if `work` goes `ms` without ending, or calling its argument as a sign of life.
// Only time in view counts, since a phone suspends a tab that it hides.
function unlessStalled(ms, work) {
  let timer;
  let waitAfresh;
  return new Promise((done, giveUp) => {
    waitAfresh = () => {
      clearTimeout(timer);
      if (!document.hidden) timer = setTimeout(giveUp, ms);
    };
    document.addEventListener("visibilitychange", waitAfresh);
    waitAfresh();
    work(waitAfresh).then(done, giveUp);
  }).finally(() => {
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", waitAfresh);
  });
}

// `cause` tells Python which step failed, or took too long.
const inTime = (promise, cause) =>
  unlessStalled(COACH_PATIENCE_MS, () => promise).catch(() => Promise.reject({ cause }));

function tellOfCoach(kind, news, promise) {
  promise.then(
    (detail) => sendInTurn("coach", `${kind} ${news} ${detail}`),
    (error) => {
      cacheMode = "reload";
      coaches[kind]?.terminate();
      // A new release has replaced the file, and only its page knows the new name.
      if (error?.cause === 404) sendInTurn("update_ready");
      sendInTurn("coach", `${kind} failed ${error?.cause ?? ""}`);
    },
  );
}

// Done before PyScript fetches the same files, since it reports neither progress nor failure.
async function downloadCoach(kind, { files, bytes }) {
  let received = 0;
  let percent = 0;
  const download = new AbortController();
  async function fetchWhole(address, expectMore) {
    const reader = (await fetchOk(address, { signal: download.signal, cache: cacheMode })).body.getReader();
    for (let chunk; !(chunk = await reader.read()).done; ) {
      expectMore();
      received += chunk.value.length;
      const now = Math.floor((20 * received) / bytes) * 5;
      if (now > percent) sendInTurn("coach", `${kind} progress ${(percent = now)}`);
    }
  }
  const fetchAll = (expectMore) => Promise.all(files.map((address) => fetchWhole(address, expectMore)));
  // A connection that has died may never say so.
  await unlessStalled(DOWNLOAD_STALLS_MS, fetchAll).finally(() => download.abort());
}

// PyScript hands a worker over only once it is ready. One that fails must be heard, and ended.
const awaitingWorker = [];
hooks.main.onWorker.add((_, worker) => awaitingWorker.shift()(worker));
const crashOfNextWorker = (kind) =>
  new Promise((_, crashed) =>
    awaitingWorker.push((worker) => {
      coaches[kind] = worker;
      worker.addEventListener("error", crashed);
    }),
  );

async function startCoach(kind) {
  const { pyscript, [kind]: coach } = JSON.parse(byId("coach").content);
  // Only what passes through the service worker is kept for offline use.
  const wouldNotBeKept = () => coach.keep && !attempt(() => navigator.serviceWorker.controller);
  if (wouldNotBeKept()) await Promise.race([cacheIsChecked, wait(SLOW_START_MS)]);
  const bypassesWorker = wouldNotBeKept();
  await downloadCoach(kind, coach);
  // The first install may have failed, and succeed only later.
  if (bypassesWorker) attempt(() => navigator.serviceWorker.ready.then(({ active }) => active.postMessage("keep")));
  const [code, runtime] = coach.files;
  const makeWorker = (await import(`../${pyscript}`))[coach.worker];
  const crash = crashOfNextWorker(kind);
  const starting = makeWorker(code, { version: new URL(runtime, location.href).href });
  coaches[kind] = await inTime(Promise.race([starting, crash]), "start");
}

edge.startCoach = (kind) => tellOfCoach(kind, "ready", startCoach(kind));
edge.askCoach = (kind, question) => {
  const answer = coaches[kind].sync.answer(question);
  // The player is told only that the coach failed, so a solver's traceback goes here.
  answer.catch(console.error);
  tellOfCoach(kind, "answer", inTime(answer, "answer"));
};
