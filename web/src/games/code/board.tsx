import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Schema } from "../../api/types";
import { t } from "../../i18n";
import { classes } from "../../ui/hooks";
import type { BoardProps } from "../family";
import { Keypad } from "./keypad";
import { Notebook, useNotes } from "./notebook";
import { Rows } from "./rows";
import { useTraining } from "./training";

export function CodeBoard({ view, onMove, game, main, children }: BoardProps<Schema["CodeView"]>): JSX.Element {
  const [draft, setDraft] = useState("");
  const [notes, cycle] = useNotes(game?.id ?? "");
  const training = useTraining(game?.id ?? "", view.rows.length, draft);
  const you = game?.you ?? 1;
  const duel = view.players > 1;

  async function submit(guess: string): Promise<void> {
    if (!(await training.approve(guess))) return;
    setDraft(""); // at once, so that the next guess can be typed while this one travels
    if (!(await onMove?.(guess))) setDraft(guess);
  }

  return (
    <>
      <div class={classes("stage code", duel && "duel", !onMove && "done")}>
        <Rows
          view={view}
          player={you}
          draft={onMove && draft}
          atLeast={onMove ? (main ? 7 : 4) : 0}
          flagged={training.contradicts}
          title={duel ? t("who.you") : undefined}
        />
        {duel && (
          <Rows
            view={view}
            player={3 - you}
            atLeast={onMove ? 7 : 0}
            title={t("duel.seeks", { Secret: game?.own_secret ?? "?" })}
          />
        )}
      </div>
      <div class="controls">
        {onMove && game?.mode === "solo" && training.panel}
        {onMove && <Keypad view={view} draft={draft} notes={notes} onDraft={setDraft} onSubmit={submit} />}
        {onMove && <Notebook view={view} player={you} notes={notes} cycle={cycle} />}
        {children}
      </div>
    </>
  );
}
