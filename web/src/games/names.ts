import type { Level, Schema } from "../api/types";
import { dayName, t } from "../i18n";

export const surfaces = ["torus", "plane", "cylinder", "mobius", "klein"] as const;

export function levels(): [Level, string][] {
  return (["easy", "medium", "hard"] as const).map((level) => [level, t(`level.${level}`)]);
}

/** Which step of the path through Nim a full spelling is, if any. */
export function nimVersion(spelling: string): "21" | "limit" | "heaps" | undefined {
  if (spelling === "nim:21:take=1-3") return "21";
  if (/^nim:(1[5-9]|[2-9]\d):take=1-[24-9]$/.test(spelling)) return "limit";
  return /^nim:\d+(,\d+){2,}$/.test(spelling) ? "heaps" : undefined;
}

/** A game's name, from its full spelling. */
export function gameName(spelling: string, face?: string): string {
  const [name, size = "", option] = spelling.split(":");
  const times = size.replace("x", "×");
  const surface = surfaces.find((known) => known === name);
  if (surface)
    return `${t(`surface.${surface}`)} ${times}${option ? `, ${t("surface.in_a_row", { K: option.slice(2) })}` : ""}`;
  if (name === "bulls") return t("game.bulls") + (size === "4x10" ? "" : ` ${times}`);
  if (name === "mastermind") return `${t("game.mastermind")} ${times}`;
  if (face === "counting") return t("nim.counting_to", { Target: size });
  const version = nimVersion(spelling);
  return version ? t(`nim.${version}`) : t("game.nim");
}

export function matchName(game: Schema["Summary"]): string {
  if (game.day)
    return game.mode === "daily"
      ? t("daily.title")
      : t("daily.of", { Day: dayName(game.day, { day: "numeric", month: "short" }) });
  const duel = game.mode !== "solo" && /^(bulls|mastermind)/.test(game.game);
  return duel ? t("duel.title") : gameName(game.game, game.face);
}

/** How a finished game ended, for its reader. */
export function resultText(game: Schema["Summary"]): string {
  const alone = game.mode !== "bot" && game.mode !== "friend";
  if (game.resigned && game.resigned === game.you) return t("result.gave_up");
  if (alone) return game.winner ? t("result.found", { Count: game.plies }) : t("result.not_found");
  if (!game.winner) return t("result.draw");
  if (!game.you) return t("result.wins", { Who: t("side.player", { Player: game.winner }) });
  return t(game.winner === game.you ? "result.won" : game.mode === "bot" ? "result.bot_won" : "result.lost");
}
