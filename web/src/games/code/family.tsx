import type { JSX } from "preact";
import type { Schema } from "../../api/types";
import { t } from "../../i18n";
import type { Family } from "../family";
import { CodeBoard } from "./board";
import { Rows } from "./rows";
import { replyText, spoken } from "./symbols";

function Rules({ view }: { view: Schema["CodeView"] }): JSX.Element {
  const example: Schema["CodeView"] = {
    kind: "code",
    length: 4,
    alphabet: "0123456789",
    repeats: false,
    players: 1,
    rows: [{ player: 1, guess: "1074", bulls: 2, cows: 2 }],
  };
  return (
    <>
      <p>
        {t(view.repeats ? "code.rules.pegs" : "code.rules.digits", {
          Length: view.length,
          Symbols: view.alphabet.length,
        })}
      </p>
      <p>{t("code.rules.replies")}</p>
      {!view.repeats && <Rows view={example} />}
      {!view.repeats && <p>{t("code.rules.example")}</p>}
      {view.players > 1 && <p>{t("duel.rules")}</p>}
      <p>{t("code.rules.notebook")}</p>
      <a href="/learn/bulls">{t("nav.read_lesson")}</a>
    </>
  );
}

export const code: Family<Schema["CodeView"]> = {
  Board: CodeBoard,
  Rules,
  home: "/bulls",
  side: (player) => t("side.player", { Player: player }),
  label: (_, move) => move,
  told: (view, { move, reply = [] }, who) =>
    `${who}, ${spoken(view, move)}: ${replyText(reply[0] ?? 0, reply[1] ?? 0)}.`,
};
