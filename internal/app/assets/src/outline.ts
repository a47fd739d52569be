import { api, type Level } from "./api";
import type { Editor } from "./editor";
import type { Notice } from "./notice";
import type { Settings } from "./settings";
import { NoServer } from "./words";

/** In milliseconds. It is longer than the check's, so that the verdict never waits for an outline. */
const lull = 300;

/** Returns a function to call when the level has changed. It keeps the grid's separator and the controls up to date. */
export function followOutline(editor: Editor, settings: Settings, level: () => Level, notice: Notice) {
  let timer: ReturnType<typeof setTimeout>;
  const describe = async () => {
    const [asked, { opened }] = [timer, editor.draft.base];
    const outline = await api.describe(level());
    if (asked !== timer) return;
    settings.describe(outline.settings);
    if (!opened.separator || !outline.separator || opened.separator === outline.separator) return;
    opened.separator = outline.separator;
    editor.layOut();
  };
  // The check tells of any other failure.
  const failed = (error: unknown) => error instanceof NoServer && notice.failed(error);
  return (atOnce = false) => {
    clearTimeout(timer);
    timer = setTimeout(() => describe().catch(failed), atOnce ? 0 : lull);
  };
}
