// Plays the notes that game/ui/sound.py chooses.
// An open audio device drains the battery even in silence. The wait outlasts any showdown's notes.
const AUDIO_RESTS_AFTER_MS = 30_000;
let audio;
let audioRests;
let noise;
// Each note that has not ended, with the time at which it starts.
const notesDue = new Map();

function makeNoise() {
  const buffer = audio.createBuffer(1, 1200, 12_000);
  buffer.copyToChannel(new Float32Array(1200).map(() => Math.random() * 2 - 1), 0);
  return buffer;
}

const rustle = () => new AudioBufferSourceNode(audio, { buffer: (noise ??= makeNoise()) });

// Drops the notes and the buzz that have not begun, or an old result would sound over a new hand.
function hush() {
  const waiting = [...notesDue].filter(([, from]) => from > audio.currentTime);
  for (const [source] of waiting) source.disconnect();
  if (waiting.length) navigator.vibrate?.(0);
}

function playSound({ notes, buzz }) {
  if (!navigator.userActivation?.hasBeenActive) return;
  if (buzz.length) navigator.vibrate?.(buzz);
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  clearTimeout(audioRests);
  audioRests = setTimeout(() => audio.suspend().catch(() => {}), AUDIO_RESTS_AFTER_MS);
  for (const [frequency, start, length] of notes) {
    const [from, to] = [start, start + length].map((ms) => audio.currentTime + ms / 1000);
    const source = frequency ? new OscillatorNode(audio, { type: "triangle", frequency }) : rustle();
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(frequency ? 0.07 : 0.04, from).exponentialRampToValueAtTime(0.001, to);
    source.connect(volume).connect(audio.destination);
    source.start(from);
    source.stop(to);
    notesDue.set(source, from);
    source.onended = () => notesDue.delete(source);
  }
}

// After the next paint: opening the audio device would hold up the card.
edge.sound = (json) => void afterPaint(() => attempt(() => playSound(JSON.parse(json))));
edge.hush = () => void afterPaint(() => attempt(hush));
addEventListener("hashchange", edge.hush);
