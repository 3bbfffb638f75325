/** A running source, and the nodes between it and its bus. Making them is slow, so voices take turns. */
export type Wave = Exclude<OscillatorType, "custom"> | "noise";

interface Channel {
  readonly bus: AudioNode;
  readonly wave: Wave;
  readonly type: BiquadFilterType | undefined;
  readonly source: AudioScheduledSourceNode;
  readonly pitch: AudioParam | undefined;
  readonly filter: { readonly at: AudioParam; readonly resonance: AudioParam } | undefined;
  readonly volume: AudioParam;
  /** These two are on the audio clock. */
  freeAt: number;
  stopsAt: number;
}

/** Time for a filter to stop ringing with the voice before. */
const REST_SECONDS = 0.05;
/** A source runs on for between one and two times this, in case another voice wants it. */
const LINGER_SECONDS = 2;
const channels = new Set<Channel>();
let noise: AudioBuffer | undefined;

/** A channel that is silent by `start`, and is then the caller's until `end`. */
export function reserveChannel(
  bus: AudioNode,
  wave: Wave,
  type: Channel["type"],
  start: number,
  end: number,
): Channel {
  const channel = findFree(bus, wave, type, start) ?? addChannel(bus, wave, type);
  channel.freeAt = end + REST_SECONDS;
  if (channel.stopsAt < end + LINGER_SECONDS) {
    // A source obeys the last time that it is given.
    channel.stopsAt = end + 2 * LINGER_SECONDS;
    channel.source.stop(channel.stopsAt);
  }
  return channel;
}

function findFree(bus: AudioNode, wave: Wave, type: Channel["type"], start: number) {
  for (const each of channels) {
    const suits = each.bus === bus && each.wave === wave && each.type === type;
    // A source that is about to stop may do so before it hears otherwise.
    if (suits && each.freeAt < start && start < each.stopsAt - LINGER_SECONDS / 2) return each;
  }
  return undefined;
}

function addChannel(bus: AudioNode, wave: Wave, type: Channel["type"]): Channel {
  const { context } = bus;
  const tone = wave === "noise" ? undefined : new OscillatorNode(context, { type: wave });
  const source = tone ?? noiseSource(context);
  const filter = type && new BiquadFilterNode(context, { type });
  const envelope = new GainNode(context, { gain: 0 });
  (filter ? source.connect(filter) : source).connect(envelope).connect(bus);
  const channel = {
    bus,
    wave,
    type,
    source,
    pitch: tone?.frequency,
    filter: filter && { at: filter.frequency, resonance: filter.Q },
    volume: envelope.gain,
    freeAt: 0,
    stopsAt: 0,
  };
  source.onended = () => {
    channels.delete(channel);
    envelope.disconnect();
  };
  source.start();
  channels.add(channel);
  return channel;
}

function noiseSource(context: BaseAudioContext): AudioBufferSourceNode {
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = noise.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  }
  return new AudioBufferSourceNode(context, { buffer: noise, loop: true });
}
