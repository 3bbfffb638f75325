/** Whom this browser would rather not hear from. Nobody else is told. */
export function isMuted(player: number): boolean {
  return localStorage.getItem(`blockyard.muted.${player}`) !== null;
}

export function setMuted(player: number, muted: boolean): void {
  if (muted) localStorage.setItem(`blockyard.muted.${player}`, "yes");
  else localStorage.removeItem(`blockyard.muted.${player}`);
}
