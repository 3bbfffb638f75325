/** Named news with typed details. `News` maps each name to its listeners' arguments. */
export class Emitter<News extends { [Name in keyof News]: unknown[] }> {
  private readonly listeners: { [Name in keyof News]?: Array<(...details: News[Name]) => void> } =
    {};

  on<Name extends keyof News>(name: Name, listener: (...details: News[Name]) => void): void {
    this.listeners[name] = [...(this.listeners[name] ?? []), listener];
  }

  protected emit<Name extends keyof News>(name: Name, ...details: News[Name]): void {
    for (const listener of this.listeners[name] ?? []) listener(...details);
  }
}
