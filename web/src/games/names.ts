import type { Level, Schema } from "../api/types";
import { dayName, decimal, minutes, t } from "../i18n";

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
  if (!/^(bulls|mastermind)/.test(game.game) || game.mode === "solo") return gameName(game.game, game.face);
  return t(game.mode === "ranked" ? "race.title" : "duel.title");
}

/** What a side is called, for the game's reader. */
export function who(game: Schema["Summary"], side: number): string {
  if (side === game.you) return t("who.you");
  return game.players ? (game.players[side - 1]?.name ?? t("who.gone")) : t("who.bot");
}

/** How a finished game ended, for its reader. */
export function resultText(game: Schema["Summary"]): string {
  if (game.ending === "void" || game.ending === "abandoned") return t(`result.${game.ending}`);
  if (game.players && game.resigned && !game.winner) return t("result.called_off");
  if (game.resigned && game.resigned === game.you) return t("result.gave_up");
  if (game.mode !== "bot" && !game.players)
    return game.winner ? t("result.found", { Count: game.plies }) : t("result.not_found");
  if (!game.winner) return t("result.draw");
  if (!game.you) return t("result.wins", { Who: who(game, game.winner) });
  return t(game.winner === game.you ? "result.won" : game.mode === "bot" ? "result.bot_won" : "result.lost");
}

export const queues = ["nim", "bulls", "torus"] as const;

export function queueName(queue: (typeof queues)[number]): string {
  return t(queue === "torus" ? "surface.torus" : `game.${queue}`);
}

export function ratingText(rating: number, provisional?: boolean): string {
  return `${Math.round(rating)}${provisional ? "?" : ""}`;
}

export function signed(change: number): string {
  return change < 0 ? `−${-change}` : `+${change}`;
}

/** Tenths show in the last ten seconds. */
export function clockText(ms: number): string {
  return ms < 9950 ? decimal(ms / 1000, 1) : minutes(Math.ceil(ms / 1000));
}
