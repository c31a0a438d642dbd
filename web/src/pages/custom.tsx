import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { analyse, replay } from "../api/client";
import { useLoad } from "../api/use-load";
import { language, t } from "../i18n";
import type { Queue } from "../people/queue";
import { link } from "../router";
import { served } from "../served";
import { Problem } from "../ui/controls";
import { Share } from "../ui/share";

/** A menu's two ways to play a family with people. */
export function withPeople(game: string, queue: Queue): [string, string, string][] {
  return [
    [link("/friend", { game }), t("friend.title"), t("friend.text")],
    ["/ranked", t("ranked.title"), t(`ranked.${queue}`)],
  ];
}

/** The foot of a form that makes a game: its problem, or the ways to play it. */
export function CustomGame({ spelling, side, face }: { spelling: string; side: number; face?: string }): JSX.Element {
  const [asked, setAsked] = useState("");
  const checked = useLoad(() => replay(spelling, []), [spelling, language.value]);
  const verdict = useLoad(
    async (signal) => (asked === spelling ? analyse("versus", { game: spelling }, signal) : undefined),
    [asked, spelling, language.value],
  );
  const problem = checked.failure?.message ?? (checked.value?.over && t("custom.no_moves"));
  if (problem) return <Problem text={problem} />;
  const play = link(`/play/${spelling}`, { side: side === 2 ? 2 : undefined, face });
  const outcome = verdict.value?.outcome;
  const winner =
    outcome === "win"
      ? "custom.first_wins"
      : outcome === "loss"
        ? "custom.second_wins"
        : outcome === "draw"
          ? "custom.draw"
          : "custom.unknown";
  return (
    <>
      <div class="actions even">
        <a class="button primary" href={play}>
          {t("custom.against_bot")}
        </a>
        <a class="button" href={link("/friend", { game: spelling, face })}>
          {t("friend.title")}
        </a>
        <a class="button" href={link(`/local/${spelling}`, { face })}>
          {t("local.title")}
        </a>
        <button type="button" class="button" onClick={() => setAsked(spelling)}>
          {t("custom.who_wins")}
        </button>
        <Share label={t("share.link")} text={served.origin + play} />
      </div>
      <p role="status">
        {asked === spelling &&
          (verdict.loading
            ? t("state.thinking")
            : (verdict.failure?.message ?? (
                <>
                  <strong>{t(winner)}</strong> {!face && verdict.value?.why}{" "}
                  <a href={link(`/explore/${spelling}`)}>{t("explore.open")}</a>
                </>
              )))}
      </p>
    </>
  );
}
