import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { classes, useTitle } from "./hooks";
import { Icon, type IconName } from "./icons";

interface ChoiceProps<T> {
  label: string;
  /** Show the label, and not only to screen readers. */
  titled?: boolean;
  options: [value: T, text: string][];
  value: T | undefined;
  onChange: (value: T) => void;
}

export function Choice<T extends string | number>({
  label,
  titled,
  options,
  value,
  onChange,
}: ChoiceProps<T>): JSX.Element {
  return (
    <fieldset class="choice">
      <legend class={titled ? "label" : "unseen"}>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
            {text}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

interface FieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  numeric?: boolean;
  example?: string;
}

export function Field({ label, value, onChange, numeric, example }: FieldProps): JSX.Element {
  return (
    <label class="field">
      <span class="label">{label}</span>
      <input
        value={value}
        placeholder={example}
        inputMode={numeric ? "numeric" : "text"}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** What is wrong with a form, if anything. */
export function Problem({ text }: { text: string }): JSX.Element | null {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, disabled, onClick }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} disabled={disabled} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.addEventListener("click", (event) => event.target === dialog && dialog.close()); // the backdrop
  }, []);
  return (
    <dialog ref={element} aria-labelledby={id} onClose={onClose}>
      <div class="stack">
        <div class="heading">
          <h2 id={id}>{title}</h2>
          <IconButton icon="close" label={t("action.close")} onClick={() => element.current?.close()} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  text: string;
  action: string;
  onConfirm: () => void;
  onClose: () => void;
}

export function Confirm({ title, text, action, onConfirm, onClose }: ConfirmProps): JSX.Element {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="actions">
        <button type="button" class="button" onClick={onClose}>
          {t("action.cancel")}
        </button>
        <button type="button" class="button primary" onClick={confirm}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}

export function Page({
  title,
  lead,
  wide,
  children,
}: {
  title: string;
  lead?: string;
  wide?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  useTitle(title);
  return (
    <div class={classes("page", wide && "wide")}>
      <header>
        <h1>{title}</h1>
        {lead && <p class="lead">{lead}</p>}
      </header>
      {children}
    </div>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="card stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Menu({ items }: { items: [href: string, title: string, text?: string][] }): JSX.Element {
  return (
    <ul class="menu">
      {items.map(([href, title, text]) => (
        <li key={href}>
          <a href={href}>
            <span>
              <strong>{title}</strong>
              {text && <small>{text}</small>}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
