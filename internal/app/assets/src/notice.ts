import { button, fill, messageOf, part, prose } from "./dom";
import { capitalised, type Label, say } from "./words";

/** What each button does, by the key of its words. */
type Actions = Partial<Record<Label, () => void>>;

/** The strip under the toolbar, for what needs the designer's attention. */
export class Notice {
  private readonly strip = part("notice", HTMLElement);
  private shown?: { topic: string; message: () => string; actions: Actions };

  /** Shows a message, which is a function so that it can be said again in another language. */
  show(topic: string, message: () => string, actions: Actions = {}): void {
    this.shown = { topic, message, actions };
    this.paint();
  }

  readonly failed = (error: unknown): void => this.show("error", () => messageOf(error));

  /** Clears the strip, if it is about a topic. */
  hide(topic: string): void {
    if (topic !== this.shown?.topic) return;
    this.shown = undefined;
    fill(this.strip);
  }

  paint(): void {
    if (!this.shown) return;
    const { topic, message, actions } = this.shown;
    const buttons = Object.entries({ ...actions, "notice.dismiss": () => {} }).map(([key, act]) => {
      const click = () => {
        this.hide(topic);
        act();
      };
      return button("", click, say(key as Label));
    });
    fill(this.strip, prose("", capitalised(message())), ...buttons);
  }
}
