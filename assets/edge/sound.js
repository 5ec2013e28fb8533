// Plays the notes that game/ui/sound.py chooses.
let audio;
let noise;

function makeNoise() {
  const buffer = audio.createBuffer(1, 1200, 12_000);
  buffer.copyToChannel(new Float32Array(1200).map(() => Math.random() * 2 - 1), 0);
  return buffer;
}

const rustle = () => new AudioBufferSourceNode(audio, { buffer: (noise ??= makeNoise()) });

function playSound({ notes, buzz }) {
  if (!navigator.userActivation?.hasBeenActive) return;
  if (buzz.length) navigator.vibrate?.(buzz);
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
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

// After the next paint: opening the audio device would hold up the card.
edge.sound = (json) => void afterPaint(() => attempt(() => playSound(JSON.parse(json))));
