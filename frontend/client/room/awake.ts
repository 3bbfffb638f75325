let wanted = false;
let lock: Promise<WakeLockSentinel | null> | null = null;

/** Keeps the screen on. Browsers allow it only on HTTPS and localhost, and may refuse. */
export function keepAwake(awake: boolean): void {
  wanted = awake;
  if (wanted && !document.hidden && "wakeLock" in navigator) {
    lock ??= navigator.wakeLock.request("screen").catch(() => null);
  } else {
    void lock?.then((held) => held?.release());
    lock = null;
  }
}

// Hiding the page ends the lock, so it is asked for again on return.
document.addEventListener("visibilitychange", () => keepAwake(wanted));
