// Movers as a Colyseus tutorial would build it: schema state, patched at the default 20 Hz.
import { Room, Server } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const SIDE = 4096;
const STRIDE = 3;
const Dot = schema({ x: "uint16", y: "uint16", heading: "uint8" });
const Field = schema({ tick: "uint32", dots: { map: Dot } });
const stepped = (place, forward) => (place + SIDE + (forward ? STRIDE : -STRIDE)) % SIDE;

class MoversRoom extends Room {
  maxClients = 4;

  onCreate() {
    const field = new Field({ tick: 0 });
    this.state = field;
    this.onMessage("i", ({ sessionId }, heading) => {
      field.dots.get(sessionId).heading = heading;
    });
    this.setSimulationInterval(() => {
      field.tick += 1;
      for (const dot of field.dots.values()) {
        dot.x = stepped(dot.x, dot.heading & 1);
        dot.y = stepped(dot.y, dot.heading & 2);
      }
    }, 50);
  }

  onJoin({ sessionId }) {
    this.state.dots.set(sessionId, new Dot({ x: 0, y: 0, heading: 0 }));
  }
}

const server = new Server({ transport: new WebSocketTransport({ pingInterval: 0 }), greet: false });
server.define("movers", MoversRoom);
await server.listen(Number(process.argv[2]), "127.0.0.1");
