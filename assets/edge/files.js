// Backups going out and coming in. game/saves/backup.py says what is in them.
const LARGEST_BACKUP = 5 * 1024 * 1024;
let backupPieces = [];
let chosenField;
let chosenBackup;

function encodingOf([first, second]) {
  if (first === 0xfe || first === 0) return "utf-16be";
  return first === 0xff || second === 0 ? "utf-16le" : "utf-8";
}

// No save is this long, and MicroPython would take many seconds to find that out.
function withoutHugeRecords(backup) {
  for (const [key, record] of Object.entries(backup.records ?? {})) {
    if (JSON.stringify(record).length > LONGEST_TEXT) backup.records[key] = null;
  }
  return backup;
}

// Undoes what editors and mail do to a file, and cuts it into pieces that MicroPython can take in.
async function readBackup(blob) {
  if (blob.size > LARGEST_BACKUP) return "too-large";
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/[\r\n][\s>]*/g, "");
  const json = text.slice(Math.max(text.indexOf("{"), 0), text.lastIndexOf("}") + 1);
  // If it is not JSON, its start is enough to say why. Without braces it cannot pass for any.
  const start = bounded(text.slice(0, 1000)).replaceAll("}", "");
  const compact = attempt(() => JSON.stringify(withoutHugeRecords(JSON.parse(json))), start);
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

Object.assign(edge, {
  backupPiece: (index) => backupPieces[index],
  // With only ASCII, and no space or quotation mark to wrap at, no mailer can change its meaning.
  mailSafe: (json) =>
    json.replace(/[^!-=?-~\n]/g, (unit) => `\\u${unit.charCodeAt().toString(16).padStart(4, "0")}`),
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    wait(60_000).then(() => URL.revokeObjectURL(href));
  },
});
