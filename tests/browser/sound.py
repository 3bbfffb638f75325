"""Hearing what a page plays."""

# `voices` gains the wave of each voice as it is set up. Each rises to its volume by one ramp.
NOTE_VOICES = """
window.voices = [];
{
  const waves = new WeakMap();
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (to) {
    const wave = this instanceof AudioScheduledSourceNode ? this.type ?? "noise" : waves.get(this);
    waves.set(to instanceof GainNode ? to.gain : to, wave);
    return connect.call(this, to);
  };
  const { linearRampToValueAtTime: ramp } = AudioParam.prototype;
  AudioParam.prototype.linearRampToValueAtTime = function (...how) {
    voices.push(waves.get(this));
    return ramp.apply(this, how);
  };
}
"""

# `loudness()` is the peak of what last reached the speakers, and `running` counts sources.
METER_OUTPUT = """
{
  const { connect } = AudioNode.prototype;
  window.running = 0;
  AudioNode.prototype.connect = function (to) {
    if (this instanceof AudioScheduledSourceNode) {
      running++;
      this.addEventListener("ended", () => running--);
    }
    if (to instanceof AudioDestinationNode) {
      const meter = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
      const samples = new Float32Array(meter.fftSize);
      window.loudness = () => {
        meter.getFloatTimeDomainData(samples);
        return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
      };
    }
    return connect.call(this, to);
  };
}
"""
