// Plays the server's cues. A browser keeps a page silent until it has been tapped, and again after a sleep.

const VOLUME = 0.18;

export class Sound {
  /** Each cue's notes, as hertz and milliseconds. @type {Record<string, [number, number][]>} */
  cues = {};
  /** @type {AudioContext | null} */
  #context = null;

  constructor() {
    for (const event of ["pointerup", "touchend", "keydown"]) addEventListener(event, () => this.#unlock(), true);
  }

  /** @param {string} cue */
  play(cue) {
    const context = this.#context;
    if (context?.state !== "running") return;
    let start = context.currentTime;
    for (const [hertz, ms] of this.cues[cue] ?? []) {
      if (hertz) playNote(context, hertz, start, start + ms / 1000);
      start += ms / 1000;
    }
  }

  #unlock() {
    if (!window.AudioContext) return;
    this.#context ??= new AudioContext();
    // With no audio device it stays silent.
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
  }
}

/** @param {AudioContext} context @param {number} hertz @param {number} start @param {number} end */
function playNote(context, hertz, start, end) {
  const tone = new OscillatorNode(context, { frequency: hertz, type: "triangle" });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
  volume.gain.linearRampToValueAtTime(0, end);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(end);
}
