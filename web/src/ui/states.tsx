import type { ComponentChildren, JSX } from "preact";
import type { Failure } from "../api/client";
import type { Load } from "../api/use-load";
import { t } from "../i18n";
import { useTitle } from "./hooks";
import { Mark } from "./icons";

export function Thinking({ text = t("state.loading") }: { text?: string }): JSX.Element {
  return (
    <p class="thinking" role="status">
      <Mark />
      {text}
    </p>
  );
}

function DeadEnd({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  useTitle(title);
  return (
    <div class="page empty">
      <Mark />
      <h1>{title}</h1>
      {children}
      <a class="button" href="/">
        {t("nav.home")}
      </a>
    </div>
  );
}

export function NotFound(): JSX.Element {
  return (
    <DeadEnd title={t("error.not_found")}>
      <p>{t("error.not_found_text")}</p>
    </DeadEnd>
  );
}

/** A failure inside a page. What may pass by itself gets a button to try again. */
export function Trouble({ failure, retry }: { failure: Failure; retry: () => void }): JSX.Element {
  const passing = !failure.problem || failure.status >= 429;
  return (
    <div class="trouble" role="alert">
      <p>{failure.message}</p>
      {passing && (
        <button type="button" class="button primary" onClick={retry}>
          {t("error.retry")}
        </button>
      )}
    </div>
  );
}

/** A failure in place of a page. */
export function Refused({ failure, retry }: { failure: Failure; retry: () => void }): JSX.Element {
  return (
    <DeadEnd title={t(failure.problem ? "error.title" : "error.offline_title")}>
      <Trouble failure={failure} retry={retry} />
    </DeadEnd>
  );
}

interface LoadedProps<T> {
  from: Load<T>;
  waiting?: string;
  children: (value: T) => JSX.Element;
}

/** A whole page that waits for something. */
export function Loaded<T>({ from, waiting, children }: LoadedProps<T>): JSX.Element {
  if (from.failure) return <Refused failure={from.failure} retry={from.reload} />;
  return from.value === undefined ? <Thinking text={waiting} /> : children(from.value);
}
