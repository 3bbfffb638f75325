import "./lobby.css";
import type { RoomState } from "../../generated/protocol";
import { copyFrom } from "../../kit/copy";
import { part } from "../../kit/dom";
import { onSwitchChange } from "../../kit/preferences";
import { render } from "../../kit/render";
import type { Session } from "../../net/session";
import { isSearching, onRoomChange } from "../next";
import { isHost } from "../people";
import { toast } from "../toasts";
import { actions } from "./actions";
import { Chat } from "./chat";
import { Choosing } from "./choosing";
import { MemberMenu } from "./member-menu";
import { members } from "./members";
import { settings } from "./settings";

const OFFER_BOTS_AFTER = 10_000;

/** Fills the cards that `room.html` lays out, and keeps them true to the room. */
export class Lobby {
  private readonly element = part("lobby");
  private readonly choosing: Choosing;
  private readonly menu: MemberMenu;
  private loneliness: number | undefined;
  private waitedAlone = false;
  private host: number | null = null;

  constructor(
    private readonly session: Session,
    private readonly toMatch: () => void,
  ) {
    const chat = new Chat(part("chat"), session);
    this.choosing = new Choosing(session, () => this.draw());
    this.menu = new MemberMenu(session, () => {
      chat.applyMuting();
      this.draw();
    });
    enableCopying(part("invite"));
    session.on("room", (room) => {
      this.timeLoneliness(isSearching(room));
      this.followHost(room);
    });
    onRoomChange(session, () => this.draw());
    onSwitchChange(() => this.draw());
  }

  show(): void {
    this.element.hidden = false;
    this.draw();
  }

  /** Puts the keyboard on the way to play on. */
  focus(): void {
    part("actions").querySelector<HTMLElement>(".primary")?.focus();
  }

  hide(): void {
    this.element.hidden = true;
    this.menu.close();
  }

  private draw(): void {
    const { session } = this;
    const { room } = session;
    if (!room || this.element.hidden || !this.element.isConnected) return;
    this.element.toggleAttribute("data-hosting", isHost(session));
    render(part("choice"), ...this.choosing.draw(room));
    render(part("members"), ...members(session, room, (member) => this.menu.open(member)));
    render(part("settings"), ...settings(session, room));
    render(part("actions"), ...actions(session, room, this.waitedAlone, this.toMatch));
  }

  private followHost({ host, members }: RoomState): void {
    const heir = members.find(({ id }) => id === host);
    if (!heir || host === this.host) return;
    const who = host === this.session.you ? "You are" : `${heir.name} is`;
    if (this.host !== null) toast(`${who} now the host.`);
    this.host = host;
  }

  private timeLoneliness(alone: boolean): void {
    if (alone) {
      this.loneliness ??= setTimeout(() => {
        this.waitedAlone = true;
        this.draw();
      }, OFFER_BOTS_AFTER);
    } else {
      clearTimeout(this.loneliness);
      this.loneliness = undefined;
    }
  }
}

function enableCopying(invite: Element): void {
  const link = invite.querySelector("input");
  link?.nextElementSibling?.addEventListener("click", () =>
    toast(copyFrom(link) ? "Link copied" : "Copy the selected link"),
  );
}
