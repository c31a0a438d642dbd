import type { ComponentChildren, JSX } from "preact";
import type { Schema } from "../api/types";
import { familyOf } from "../games/families";
import { gameName } from "../games/names";
import { ReasonPicture } from "../games/nim/pictures";
import { Table } from "../games/table";
import { t } from "../i18n";
import { amend, link, query } from "../router";
import { classes } from "../ui/hooks";
import { MoveList, Stepper } from "./stepper";

interface VersusReviewProps {
  review: Schema["Review"];
  face?: string;
  /** What each side is called. */
  who: (player: number) => string;
  onRetry: (ply: number) => void;
  children?: ComponentChildren;
}

/** The ply in the address, else the turning point, else the end. */
export function shownPly(turningPoint: number | null, last: number): number {
  const asked = Number.parseInt(query("ply") ?? "", 10);
  return asked >= 0 && asked <= last ? asked : (turningPoint ?? last);
}

export function VersusReview({ review, face, who, onRetry, children }: VersusReviewProps): JSX.Element {
  const { moves, turning_point } = review;
  const at = shownPly(turning_point, moves.length);
  const move = moves[at - 1];
  const view = move?.board ?? review.start;
  const { Board, label } = familyOf(view);
  const erred = move?.verdict === "blunder" || move?.verdict === "mistake";
  const step = (ply: number): void => amend({ ply });
  return (
    <Table scrolls title={t("review.title")} subtitle={gameName(review.game, face)} view={view} face={face}>
      <p class="commentary">{review.summary}</p>
      <Board
        view={view}
        moves={moves.slice(0, at)}
        face={face}
        studied
        picture={erred ? move.picture : undefined}
        best={erred || move?.verdict === "slower" ? move?.best : undefined}
      >
        <Stepper at={at} last={moves.length} onStep={step} />
        <section class={classes("card coach stack", at === turning_point && "turning")} aria-live="polite">
          {move ? (
            <>
              <h2>
                {at === turning_point ? t("review.turned") : `${who(move.player)}: ${label(view, move.move)}`}
                <span class={`verdict ${move.verdict}`}>{t(`verdict.${move.verdict}`)}</span>
              </h2>
              <p>{move.why}</p>
              {face === "counting" && erred && <p class="quiet">{t("review.counting")}</p>}
              <ReasonPicture picture={move.picture} caption={t(erred ? "review.before" : "review.after")} />
              {move.best !== move.move && (
                <p class="quiet">
                  {t("review.best", { Played: label(view, move.move), Best: label(view, move.best) })}
                </p>
              )}
            </>
          ) : (
            <p>{t("review.start")}</p>
          )}
        </section>
        <div class="actions">
          {turning_point && (
            <button type="button" class="button primary" onClick={() => onRetry(turning_point)}>
              {t("review.retry")}
            </button>
          )}
          {children}
        </div>
        <MoveList
          moves={moves.map((m) => ({ text: label(view, m.move), player: m.player, verdict: m.verdict }))}
          at={at}
          onStep={step}
        />
        <p class="links">
          <a href={link(`/explore/${review.game}`, { moves: moves.map((m) => m.move).join(), at })}>
            {t("explore.open")}
          </a>
        </p>
      </Board>
    </Table>
  );
}
