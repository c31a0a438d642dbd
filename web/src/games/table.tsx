import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game, View } from "../api/types";
import type { LiveGame } from "../api/use-game";
import { t } from "../i18n";
import { Dialog, IconButton } from "../ui/controls";
import { classes, useTitle } from "../ui/hooks";
import { familyOf } from "./families";
import { resultText } from "./names";

interface TableProps {
  title: string;
  subtitle?: string;
  view: View;
  face?: string;
  /** Buttons beside the title. */
  tools?: ComponentChildren;
  /** The page may grow past the screen, as a review does. */
  scrolls?: boolean;
  children: ComponentChildren;
}

/** The layout round a board: on a phone one column that fits the screen, on a desktop two. */
export function Table({ title, subtitle, view, face, tools, scrolls, children }: TableProps): JSX.Element {
  const [showRules, setShowRules] = useState(false);
  const { Rules } = familyOf(view);
  useTitle(title);
  return (
    <div class={classes("table", `of-${view.kind}`, scrolls ? "study" : "fitted")}>
      <div class="heading">
        <h1>
          {title} {subtitle && <small>{subtitle}</small>}
        </h1>
        {tools}
        <IconButton icon="help" label={t("game.rules")} onClick={() => setShowRules(true)} />
      </div>
      {children}
      {showRules && (
        <Dialog title={t("game.rules")} onClose={() => setShowRules(false)}>
          <Rules view={view} face={face} />
        </Dialog>
      )}
    </div>
  );
}

function lastMoves(game: Game, count: number): string[] {
  const family = familyOf(game.board);
  const who = (player: number): string =>
    player === game.you ? t("who.you") : game.mode === "bot" ? t("who.bot") : family.side(player);
  return game.moves.slice(-count).map((move) => family.told(game.board, move, who(move.player), game.face));
}

/** Says what has just happened. A code board shows its own replies, so there it speaks to screen readers alone. */
export function Commentary({ live: { game, state } }: { live: LiveGame }): JSX.Element {
  const { brief } = familyOf(game.board);
  const over = game.status === "over";
  const told = lastMoves(game, brief || game.mode !== "bot" ? 1 : 2).join(" ");
  const turn = t(
    game.status === "waiting" ? "game.waiting" : game.to_move === game.you ? "game.your_turn" : "game.their_turn",
  );
  const text = state === "offline" ? t("game.offline") : `${told} ${over ? "" : brief ? turn : ""}`;
  return (
    <div
      class={classes(
        "commentary",
        !brief && state !== "offline" && "unseen",
        state === "thinking" ? "thinking-now" : state,
      )}
    >
      {brief && <p class="quiet">{brief(game.board, game.face)}</p>}
      <p role="status">
        {text} {over && <span class="unseen">{resultText(game)}</span>}
      </p>
    </div>
  );
}
