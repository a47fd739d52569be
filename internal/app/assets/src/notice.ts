import { button, fill, make, messageOf, part } from "./dom";
import { sentence } from "./words";

/** The strip under the toolbar, for what needs the designer's attention. */
export class Notice {
  private readonly strip = part("notice", HTMLElement);
  private topic = "";

  show(topic: string, message: string, actions: Record<string, () => void> = {}): void {
    const buttons = Object.entries({ ...actions, Dismiss: () => {} }).map(([label, act]) => {
      const click = () => {
        this.hide(topic);
        act();
      };
      return button("", click, label);
    });
    this.topic = topic;
    fill(this.strip, make("span", "", sentence(message)), ...buttons);
  }

  readonly failed = (error: unknown): void => this.show("error", messageOf(error));

  /** Clears the strip, if it is about a topic. */
  hide(topic: string): void {
    if (topic === this.topic) fill(this.strip);
  }
}
