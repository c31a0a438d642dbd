import type { Language } from "./i18n";

const root = document.getElementById("app") ?? document.body;

/** What the server wrote into the page. */
export const served = {
  root,
  language: (document.documentElement.lang === "en" ? "en" : "pt") as Language,
  hasPlayer: "player" in root.dataset,
  lesson: document.getElementById("lesson"),
};
