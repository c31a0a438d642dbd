import type { ComponentChildren, JSX } from "preact";
import { language, loadLanguage, rememberLanguage, t } from "../i18n";
import { amend, query } from "../router";
import { served } from "../served";
import { Icon, Mark } from "./icons";
import { Toast, toastFailure } from "./toast";

function switchLanguage(): void {
  const next = language.value === "pt" ? "en" : "pt";
  rememberLanguage(next);
  if (served.lesson) {
    location.replace(`${location.pathname}?lang=${next}`);
    return;
  }
  if (query("lang")) amend({ lang: undefined });
  loadLanguage(next).catch(toastFailure);
}

export function Frame({ children }: { children: ComponentChildren }): JSX.Element {
  const other =
    language.value === "pt"
      ? { code: "en", short: "EN", name: "English" }
      : { code: "pt-BR", short: "PT", name: "Português" };
  return (
    <>
      <header class="top">
        <a class="brand" href="/">
          <Mark />
          Toro
        </a>
        <nav>
          <a href="/learn">{t("nav.learn")}</a>
          <button type="button" lang={other.code} aria-label={`${other.short}: ${other.name}`} onClick={switchLanguage}>
            {other.short}
          </button>
          <a href="/me" aria-label={t("nav.me")} title={t("nav.me")}>
            <Icon name="person" />
          </a>
        </nav>
      </header>
      <main>{children}</main>
      <Toast />
    </>
  );
}
