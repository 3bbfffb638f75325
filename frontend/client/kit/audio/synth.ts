/** Every sound is a few voices: a tone or a burst of noise, filtered and faded. */
import { queueWith } from "../later";
import { reserveChannel, type Wave } from "./channels";
import { type Bus, outputFor } from "./engine";

export interface Voice {
  wave: Wave;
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

/** A voice has faded to this volume by its end. */
const SILENT = 0.0001;
/** A voice that starts within this many seconds cannot wait for a quiet frame. */
const SOON = 0.1;
/** Music is handed over well ahead. */
const queues = { effects: queueWith(50), music: queueWith(140) };

/** The pitch of a MIDI note: 60 is middle C, and 69 is 440 Hz. */
export function hertz(note: number): number {
  return 440 * 2 ** ((note - 69) / 12);
}

export function playEffect(voices: readonly Voice[]): void {
  playVoices("effects", voices);
}

/** `at` is on the audio context's clock, and defaults to now. */
export function playVoices(name: Bus, voices: readonly Voice[], at?: number): void {
  const output = outputFor(name);
  if (!output) return;
  const [bus, now] = [output.buses[name], output.context.currentTime];
  for (const voice of voices) {
    const start = (at ?? now) + (voice.delay ?? 0);
    if (start < now + SOON) setUp(bus, voice, start);
    else queues[name](() => setUp(bus, voice, Math.max(start, output.context.currentTime)));
  }
}

function setUp(bus: AudioNode, voice: Voice, start: number): void {
  const { wave, length, volume, attack = 0.004, filter } = voice;
  const end = start + length;
  const channel = reserveChannel(bus, wave, filter?.type, start, end);
  channel.volume.setValueAtTime(0, start);
  channel.volume.linearRampToValueAtTime(volume, start + attack);
  channel.volume.setTargetAtTime(0, start + attack, (length - attack) / Math.log(volume / SILENT));
  if (channel.pitch) glide(channel.pitch, voice.pitch ?? 440, voice.toPitch, start, end);
  if (channel.filter && filter) {
    channel.filter.resonance.setValueAtTime(filter.resonance ?? 1, start);
    glide(channel.filter.at, filter.at, filter.to, start, end);
  }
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
