/** The nodes between a voice's source and its bus. Making them is slow, so voices take turns. */
interface Channel {
  readonly bus: AudioNode;
  readonly type: BiquadFilterType | undefined;
  readonly filter: BiquadFilterNode | undefined;
  readonly envelope: GainNode;
  freeAt: number;
}

/** Time for a filter to stop ringing with the voice before. */
const REST_SECONDS = 0.05;
const channels: Channel[] = [];

/** A silent channel with a filter of `type`, which is the caller's until the audio clock's `end`. */
export function reserveChannel(bus: AudioNode, type: Channel["type"], end: number): Channel {
  const now = bus.context.currentTime;
  const free = channels.find((each) => each.freeAt < now && each.bus === bus && each.type === type);
  const channel = free ?? addChannel(bus, type);
  channel.freeAt = end + REST_SECONDS;
  return channel;
}

function addChannel(bus: AudioNode, type: Channel["type"]): Channel {
  const envelope = new GainNode(bus.context, { gain: 0 });
  const filter = type && new BiquadFilterNode(bus.context, { type });
  filter?.connect(envelope);
  envelope.connect(bus);
  const channel = { bus, type, filter, envelope, freeAt: 0 };
  channels.push(channel);
  return channel;
}
