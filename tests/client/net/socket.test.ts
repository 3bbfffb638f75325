import { encode } from "@msgpack/msgpack";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Socket } from "../../../frontend/client/net/socket";

let opened = [];
const receiver = { receive: vi.fn(), dropped: vi.fn(), closed: vi.fn() };

class SilentWebSocket {
  constructor(address) {
    this.address = String(address);
    opened.push(this);
  }

  close() {}

  ping() {
    this.onmessage({ data: encode({ type: "ping" }), timeStamp: 0 });
  }
}

beforeEach(() => {
  opened = [];
  vi.clearAllMocks();
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", SilentWebSocket);
  vi.stubGlobal("location", { origin: "https://arcade.test" });
  new Socket(() => "/ws/r/CODE/", receiver);
  opened[0].ping();
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a line that is silent for over three seconds is replaced by one that resumes", () => {
  vi.advanceTimersByTime(3000);
  expect(receiver.dropped).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1000);
  expect(receiver.dropped).toHaveBeenCalledOnce();
  expect(opened.map(({ address }) => address)).toEqual([
    "wss://arcade.test/ws/r/CODE/",
    "wss://arcade.test/ws/r/CODE/?resume=1",
  ]);
});

test("a page that stalls for a minute does not blame the line", () => {
  vi.setSystemTime(Date.now() + 60_000);
  vi.advanceTimersToNextTimer();
  expect(receiver.dropped).not.toHaveBeenCalled();
});

test("a code below 4100 is followed by another try, and a higher one is final", () => {
  opened[0].onclose({ code: 4001, reason: "" });
  vi.advanceTimersByTime(200);
  opened[1].onclose({ code: 4107, reason: "Another tab." });
  vi.advanceTimersByTime(60_000);
  expect(opened).toHaveLength(2);
  expect(receiver.closed).toHaveBeenCalledExactlyOnceWith(4107, "Another tab.");
});
