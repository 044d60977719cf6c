/** The connection to the server, which comes back by itself. */
import type { Ending, Push } from "../../protocol/server.gen";

const BEAT_MS = 5000;
/** A phone that changes network gets no word that its connection is dead. */
const MOST_SILENT_BEATS = 3;
const PAUSES_MS = [300, 1000, 2000, 4000];

export class Socket {
  private socket?: WebSocket;
  private failures = 0;
  private silentBeats = 0;
  private timer?: number;

  constructor(
    private readonly hello: () => object,
    private readonly hear: (push: Push) => void,
  ) {
    this.connect();
    window.setInterval(() => this.beat(), BEAT_MS);
    window.addEventListener("offline", () => this.drop("lost"));
    window.addEventListener("online", () => this.socket || this.connect());
    document.addEventListener(
      "visibilitychange",
      () => document.hidden || (this.socket ? this.beat() : this.connect()),
    );
  }

  send(message: object): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  connect(): void {
    window.clearTimeout(this.timer);
    this.forget();
    const address = new URL("socket", location.href);
    address.protocol = location.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    [this.socket, this.silentBeats] = [socket, 0];
    socket.onopen = () => this.send(this.hello());
    socket.onclose = () => this.drop("lost");
    socket.onmessage = ({ data }) => {
      const push: Push = JSON.parse(data);
      if (push.end) return this.drop(push.end);
      this.failures = this.silentBeats = 0;
      this.hear(push);
    };
  }

  private beat(): void {
    if (!this.socket) return;
    if (++this.silentBeats > MOST_SILENT_BEATS) this.drop("lost");
    else this.send({ type: "beat" });
  }

  /** Even after a refusal it tries again: the host may be about to open the room once more. */
  private drop(why: Ending): void {
    this.forget();
    this.hear({ end: why });
    const pause = PAUSES_MS[Math.min(this.failures++, PAUSES_MS.length - 1)] ?? 0;
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.connect(), pause * (0.75 + Math.random() / 2));
  }

  private forget(): void {
    if (this.socket) Object.assign(this.socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.socket = undefined;
  }
}
