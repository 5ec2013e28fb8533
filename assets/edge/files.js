// Backups going out and coming in. game/saves/backup.py says what is in them.
const LARGEST_BACKUP = 5 * 1024 * 1024;
const BACKUP_START = /\{\s*"app"\s*:\s*"table21"/;
let backupPieces = [];
let chosenField;
let chosenBackup;

function encodingOf([first, second]) {
  if (first === 0xfe || first === 0) return "utf-16be";
  return first === 0xff || second === 0 ? "utf-16le" : "utf-8";
}

const unlessHuge = (value) => (JSON.stringify(value)?.length > LONGEST_TEXT ? null : value);

// MicroPython takes up to minutes to parse one huge string or object, which no backup holds.
function essentials({ app, v, records }) {
  if (app !== "table21") return {};
  const keys = records?.constructor === Object && unlessHuge(Object.keys(records));
  for (const key of keys || []) records[key] = unlessHuge(records[key]);
  return { app, v: unlessHuge(v), records: keys && records };
}

// Undoes what mail does to a text: wrapping, quoting and invisible places to break a line.
function unwrapped(text) {
  const lines = text.replaceAll("\u200b", "").split(/[\r\n\u2028\u2029]+/);
  return lines.map((line) => line.replace(/^[\s>]+/, "").trimEnd()).join("");
}

// The words around a backup may have braces of their own.
function objectIn(text) {
  const start = Math.max(text.search(BACKUP_START), text.indexOf("{"), 0);
  let [depth, quoted] = [0, false];
  for (let at = start; at < text.length; at++) {
    if (text[at] === "\\") at++;
    else if (text[at] === '"') quoted = !quoted;
    else if (!quoted) depth += (text[at] === "{") - (text[at] === "}");
    if (!depth) return text.slice(start, at + 1);
  }
}

// Cuts a backup into pieces that MicroPython can take in.
async function readBackup(blob) {
  if (blob.size > LARGEST_BACKUP) return "too-large";
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const text = unwrapped(new TextDecoder(encodingOf(bytes)).decode(bytes));
  if (text.split(BACKUP_START, 3).length > 2) return "several";
  const backup = attempt(() => JSON.parse(objectIn(text)));
  // A backup that has lost its start has lost its name, but its records still show what it was.
  if (!backup?.app && /"v" *: *\d/.test(text) && /"rev" *: *\d/.test(text)) return "cut-off";
  // If it is not JSON, its start is enough to say why. Without braces it cannot pass for any.
  const start = bounded(text.slice(0, 1000)).replaceAll("}", "");
  const compact = attempt(() => JSON.stringify(essentials(backup))) ?? start;
  backupPieces = compact.match(/[^]{1,50000}/gu) ?? [];
  return String(backupPieces.length);
}

document.addEventListener("input", ({ target }) => {
  if (!target.dataset.backup) return;
  if (!target.value && target !== chosenField) return;
  chosenField = target;
  const blob = target.files?.[0] ?? new Blob([target.value]);
  chosenBackup = blob;
  if (!target.value) return send("backup_cleared");
  // A large file can take longer to read than one that is chosen after it.
  const answer = (pieces) => blob === chosenBackup && send("backup_read", pieces);
  readBackup(blob).then(answer, () => answer(""));
});

// The box shows three lines, so what an earlier paste left in it is easy to miss.
document.addEventListener("paste", ({ target, clipboardData }) => {
  if (target.id === "backup-paste" && BACKUP_START.test(clipboardData.getData("text"))) target.select();
});

Object.assign(edge, {
  backupPiece: (index) => backupPieces[index],
  // With only ASCII, and no space or quotation mark to wrap at, no mailer can change its meaning.
  mailSafe: (json) =>
    json.replace(/[^!-=?-~\n]/g, (unit) => `\\u${unit.charCodeAt().toString(16).padStart(4, "0")}`),
  // Not through Python, which is given only the start of a text that is too long.
  downloadStored: (name, keys) => edge.download(name, JSON.stringify(localStorage, keys.split("\n"))),
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    wait(60_000).then(() => URL.revokeObjectURL(href));
  },
});
