/** Sightings older than this are forgotten, so that the estimate follows a changing delay. */
const MEMORY_MILLIS = 10_000;

interface Sighting {
  arrival: number;
  offset: number;
}

/**
 * The server's match clock, as seen from here. Each message is late by some unknown delay, so the
 * least late of them gives the best estimate, and one that is never ahead of the server.
 */
export class MatchClock {
  private stoppedAt = 0;
  /** Oldest first, and falling in offset. Empty while the clock stands still. */
  private sightings: Sighting[] = [];

  run(time: number, arrival: number): void {
    this.sightings = [{ arrival, offset: time - arrival }];
  }

  stop(time: number): void {
    this.stoppedAt = time;
    this.sightings = [];
  }

  observe(time: number, arrival: number): void {
    if (!this.running) return;
    const offset = time - arrival;
    const useful = (seen: Sighting) =>
      seen.offset > offset && seen.arrival > arrival - MEMORY_MILLIS;
    this.sightings = [...this.sightings.filter(useful), { arrival, offset }];
  }

  get running(): boolean {
    return this.sightings.length > 0;
  }

  time(instant = performance.now()): number {
    const best = this.sightings[0];
    return best ? Math.max(0, instant + best.offset) : this.stoppedAt;
  }
}
