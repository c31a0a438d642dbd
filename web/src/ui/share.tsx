import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Dialog } from "./controls";
import { classes } from "./hooks";
import { Icon } from "./icons";
import { toast } from "./toast";

/** Shares on a phone and copies on a desktop. Over plain HTTP neither is allowed, so the text is shown. */
export function Share({ text, label, primary }: { text: string; label: string; primary?: boolean }): JSX.Element {
  const [shown, setShown] = useState(false);
  async function share(): Promise<void> {
    try {
      if (navigator.share && matchMedia("(pointer: coarse)").matches) {
        await navigator.share({ text });
      } else {
        await navigator.clipboard.writeText(text);
        toast(t("share.copied"));
      }
    } catch (error) {
      setShown(!(error instanceof DOMException && error.name === "AbortError"));
    }
  }
  return (
    <>
      <button type="button" class={classes("button", primary && "primary")} onClick={share}>
        <Icon name="share" />
        {label}
      </button>
      {shown && (
        <Dialog title={t("share.by_hand")} onClose={() => setShown(false)}>
          <textarea
            readOnly
            autofocus
            rows={8}
            aria-label={label}
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
