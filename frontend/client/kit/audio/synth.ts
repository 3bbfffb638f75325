/** Every sound is a few voices: a tone or a burst of noise, filtered and faded. */
import { Painter } from "../painter";
import { reserveChannel } from "./channels";
import { type Bus, outputFor } from "./engine";

export interface Voice {
  wave: Exclude<OscillatorType, "custom"> | "noise";
  /** In hertz, gliding to `toPitch`. Noise has none. */
  pitch?: number;
  toPitch?: number;
  /** These three are in seconds. */
  length: number;
  attack?: number;
  delay?: number;
  volume: number;
  filter?: { type: BiquadFilterType; at: number; to?: number; resonance?: number };
}

const SILENT = 0.0001;
/** A voice that starts within this many seconds cannot wait for a quiet frame. */
const SOON = 0.1;

interface Cue {
  readonly bus: GainNode;
  readonly voice: Voice;
  readonly start: number;
}

/** Setting up a voice is slow, and the frame that asks for a sound is often busy enough. */
const laterCues: Cue[] = [];
const stagehand = new Painter(() => {
  for (const cue of laterCues.splice(0)) setUp(cue);
  return false;
}, true);
let noise: AudioBuffer | undefined;

/** The pitch of a MIDI note: 60 is middle C, and 69 is 440 Hz. */
export function hertz(note: number): number {
  return 440 * 2 ** ((note - 69) / 12);
}

export function playEffect(voices: readonly Voice[]): void {
  playVoices("effects", voices);
}

/** `at` is on the audio context's clock, and defaults to now. */
export function playVoices(bus: Bus, voices: readonly Voice[], at?: number): void {
  const output = outputFor(bus);
  if (!output) return;
  const now = output.context.currentTime;
  for (const voice of voices) {
    const cue = { bus: output.buses[bus], voice, start: (at ?? now) + (voice.delay ?? 0) };
    if (cue.start < now + SOON) setUp(cue);
    else laterCues.push(cue);
  }
  if (laterCues.length) stagehand.wake();
}

function setUp({ bus, voice, start }: Cue): void {
  const end = start + voice.length;
  const source = sourceOf(bus.context, voice, start, end);
  const { envelope, filter } = reserveChannel(bus, voice.filter?.type, end);
  envelope.gain.setValueAtTime(SILENT, start);
  envelope.gain.linearRampToValueAtTime(voice.volume, start + (voice.attack ?? 0.004));
  envelope.gain.exponentialRampToValueAtTime(SILENT, end);
  if (filter && voice.filter) {
    filter.Q.value = voice.filter.resonance ?? 1;
    glide(filter.frequency, voice.filter.at, voice.filter.to, start, end);
  }
  source.connect(filter ?? envelope);
  source.start(start);
  source.stop(end);
}

function sourceOf(context: BaseAudioContext, voice: Voice, start: number, end: number) {
  if (voice.wave === "noise") {
    noise ??= whiteNoise(context);
    return new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  }
  const tone = new OscillatorNode(context, { type: voice.wave });
  glide(tone.frequency, voice.pitch ?? 440, voice.toPitch, start, end);
  return tone;
}

function glide(
  param: AudioParam,
  from: number,
  to: number | undefined,
  start: number,
  end: number,
) {
  param.setValueAtTime(from, start);
  if (to) param.exponentialRampToValueAtTime(to, end);
}

function whiteNoise(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  return buffer;
}
