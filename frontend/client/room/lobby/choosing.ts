/** What the room plays next. The host chooses, and everyone else looks on. */
import type { Choice, Mode, PartyInfo, RoomState } from "../../generated/protocol";
import { button, dropdown, type Option } from "../../kit/controls";
import { type Child, element } from "../../kit/dom";
import type { Session } from "../../net/session";
import { GAMES, isSolo, modeOf, modesOf, titleOf } from "../catalogue";
import { clockText } from "../format";
import { isFinished, isHost, isUnderWay } from "../people";
import { partyTable, partyText, podium } from "../standings";
import { cover, roundList, summary } from "./summary";

const FEWEST_ROUNDS = 2;
const MINUTE = 60_000;
const TIME_LIMITS = [1, 2, 3, 5, 10].map((minutes) => minutes * MINUTE);

export function planParty(session: Session, games = GAMES.map(({ id }) => id)): void {
  session.send({ type: "planparty", games });
}

export class Choosing {
  private readonly levels = new Map<string, Option[]>();

  constructor(
    private readonly session: Session,
    private readonly redraw: () => void,
  ) {}

  draw(room: RoomState): Child[] {
    const hosting = isHost(this.session) && !room.playing;
    const mode = modeOf(room.choice);
    if (!mode) return [];
    return [
      element("h2", {}, room.party ? "Party" : room.playing ? "Now playing" : "Next game"),
      // One stray tap on a game would wipe a party's standings.
      hosting && !isUnderWay(room.party) && this.picker(room),
      ...(room.party ? this.party(room.party, room.playing, hosting) : [summary(room, mode)]),
      hosting && !room.party && this.settings(room, mode),
    ];
  }

  private picker({ choice, party }: RoomState): HTMLElement {
    const tile = (name: string, chosen: boolean, picture: HTMLElement, onclick: () => void) =>
      button("game-tile", [picture, name], onclick, { "aria-pressed": String(chosen) });
    const games = GAMES.map(({ id, title }) =>
      tile(title, !party && id === choice.game, cover(id), () => this.choose(id)),
    );
    const collage = element(
      "span",
      { class: "collage" },
      ...GAMES.slice(0, 4).map(({ id }) => cover(id)),
    );
    return element(
      "div",
      { class: "game-picker", role: "group", "aria-label": "Game", "data-key": "picker" },
      ...games,
      tile("Party", Boolean(party), collage, () => planParty(this.session)),
    );
  }

  private settings({ choice, level }: RoomState, mode: Mode): HTMLElement {
    const modes = raceModes(choice.game).map(({ id, name }): Option => [id, name]);
    const limits = TIME_LIMITS.filter((limit) => limit !== mode.limit).map(
      (limit): Option => [String(limit), `${clockText(limit)} (unranked)`],
    );
    const change = (changes: Partial<Choice>) =>
      this.session.send({ type: "choose", choice: { ...choice, ...changes } });
    return element(
      "div",
      { class: "game-settings", "data-key": "settings" },
      dropdown("Mode", modes, mode.id, (id) => this.choose(choice.game, id)),
      dropdown(
        "Time limit",
        [["", clockText(mode.limit)], ...limits],
        String(choice.limit ?? ""),
        (limit) => change({ limit: Number(limit) || null }),
      ),
      level &&
        !choice.challenge &&
        dropdown("Level", this.levelsOf(choice.game), level.slug, (slug) =>
          change({ level: slug }),
        ),
    );
  }

  private party(party: PartyInfo, playing: boolean, hosting: boolean): Child[] {
    const begun = party.standings.length > 0;
    const skip = (game: string) => {
      const rest = party.rounds.filter((id) => id !== game);
      const label = { "aria-label": `Skip ${titleOf(game)}` };
      return button("quiet small", "Skip", () => planParty(this.session, rest), label);
    };
    const maySkip = hosting && !begun && party.rounds.length > FEWEST_ROUNDS;
    const words = begun ? partyText(party) : "A round of each game, with points for places.";
    return [
      element("p", { class: "muted" }, words),
      podium(party),
      begun && partyTable(party, null, this.session.you),
      !isFinished(party) && roundList(party, playing, maySkip ? skip : undefined),
      hosting &&
        isUnderWay(party) &&
        button("small", "Call off the party", () => planParty(this.session, [])),
    ];
  }

  private choose(game: string, mode = raceModes(game)[0]?.id ?? ""): void {
    const choice = { game, mode, level: null, limit: null, challenge: null };
    this.session.send({ type: "choose", choice });
  }

  private levelsOf(game: string): Option[] {
    if (!this.levels.has(game)) {
      this.levels.set(game, []);
      void this.fetchLevels(game);
    }
    return this.levels.get(game) ?? [];
  }

  private async fetchLevels(game: string): Promise<void> {
    try {
      this.levels.set(game, (await (await fetch(`/play/${game}/levels/`)).json()).levels);
      this.redraw();
    } catch {
      // The next drawing asks again.
      this.levels.delete(game);
    }
  }
}

function raceModes(game: string): Mode[] {
  return modesOf(game).filter((mode) => !isSolo(mode));
}
