import { api } from "./api";
import { button, fill, make, messageOf, part, prose } from "./dom";
import { capitalised, type Label, NoServer, say } from "./words";

/** What each button does, by the key of its words. */
export type Actions = Partial<Record<Label, () => void>>;

/** How often, in milliseconds, a server that does not answer is tried again. */
const retryEvery = 500;

/** The strips under the toolbar, for what needs the designer's attention. There is at most one for each topic. */
export class Notice {
  private readonly strips = part("notice", HTMLElement);
  private readonly shown = new Map<string, { message: () => string; actions: Actions }>();
  private awaitingServer = false;
  /** Is told when the server answers again. */
  onServerBack = () => {};

  /** Shows a message, which is a function so that it can be said again in another language. */
  show(topic: string, message: () => string, actions: Actions = {}): void {
    this.shown.set(topic, { message, actions });
    this.paint();
  }

  readonly failed = (error: unknown): void => {
    if (error instanceof NoServer) this.awaitServer(error);
    else this.show("error", () => messageOf(error));
  };

  hide(...topics: string[]): void {
    if (topics.filter((topic) => this.shown.delete(topic)).length > 0) this.paint();
  }

  paint(): void {
    const strips = [...this.shown].map(([topic, { message, actions }]) => {
      const buttons = Object.entries({ ...actions, "notice.dismiss": () => {} }).map(([key, act]) => {
        const click = () => {
          this.hide(topic);
          act();
        };
        return button("", click, say(key as Label));
      });
      const strip = make("div", "strip", prose("", capitalised(message())), ...buttons);
      strip.dataset.topic = topic;
      return strip;
    });
    fill(this.strips, ...strips);
  }

  private async awaitServer(error: NoServer): Promise<void> {
    if (this.awaitingServer) return;
    this.awaitingServer = true;
    this.show("server", () => error.message);
    do await new Promise((resume) => setTimeout(resume, retryEvery));
    while ((await api.setup().catch((error) => error)) instanceof NoServer);
    this.awaitingServer = false;
    this.hide("server");
    this.onServerBack();
  }
}
