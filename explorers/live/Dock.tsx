import { type JSX, render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Meter } from "./Meter";
import { rememberConnection, resumed } from "./remembered";
import { SettingsForm } from "./SettingsForm";
import { Session } from "./session";
import { filledTapes } from "./tape";
import { publish, useLive } from "./use-live";
import "./live.css";

const before = resumed();
if (before instanceof Session) publish(before);
const holder = document.body.appendChild(document.createElement("div"));
render(<Dock />, holder);

addEventListener("beforeunload", (event) => {
  if (filledTapes().some(({ safe }) => !safe)) event.preventDefault();
});

export function openSettings(): void {
  holder.querySelector("dialog")?.showModal();
}

/** The settings, and the bar that stays in view while a live model is set. A page has one. */
function Dock(): JSX.Element {
  const session = useLive();
  const [lapsed, setLapsed] = useState(typeof before === "string" ? before : null);
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => void (session && rememberConnection(session)));
  const change = (next: Session | null): void => {
    session?.stop();
    setLapsed(null);
    rememberConnection(next);
    publish(next);
    dialog.current?.close();
  };
  const notes = session?.notes ?? [];
  const tapes = filledTapes();
  return (
    <>
      <dialog ref={dialog} class="explorer live-dialog" aria-labelledby="live-title">
        <div class="band stack">
          <div class="row">
            <h2 id="live-title" class="heading">
              {t("Live model")}
            </h2>
            <Button push aria-label={t("Close")} onPress={() => dialog.current?.close()}>
              <Icon name="wrong" />
            </Button>
          </div>
          <p class="muted">
            {t(
              "The course needs none. With one, you can run your own tickets, sentences and forks for real. Your browser calls it directly, and only when you ask.",
            )}
          </p>
        </div>
        {/* The open dialog puts the bar out of reach. */}
        {session && (
          <div class="band row">
            <Meter session={session} />
          </div>
        )}
        <SettingsForm session={session} onSession={change} />
        {notes.length > 0 && (
          <div class="band stack">
            <h3 class="eyebrow">{t("Notes on this server")}</h3>
            {notes.map((note) => (
              <p key={note}>{retell(note)}</p>
            ))}
          </div>
        )}
        {tapes.length > 0 && (
          <div class="band stack">
            <h3 class="eyebrow">{t("Recordings made in this browser")}</h3>
            {tapes.map((tape, index) => (
              <p key={index} class="row">
                {t("{case}, {design}: {n, plural, one {# call} other {# calls}} to {model}", {
                  case: tape.header.case,
                  design: tape.header.design,
                  n: tape.calls.size,
                  model: tape.header.model,
                })}
                <Button push onPress={() => tape.download()}>
                  {t("Download")}
                </Button>
                <Button
                  look="text"
                  onPress={() => {
                    if (confirm(t("Delete this recording? Its replies would have to be asked for again.")))
                      tape.erase();
                    publish();
                  }}
                >
                  {t("Delete")}
                </Button>
              </p>
            ))}
          </div>
        )}
      </dialog>
      {(session || lapsed) && (
        <aside ref={makeRoom} class="explorer live-bar row" aria-label={t("Live model")}>
          {session ? (
            <Meter session={session} />
          ) : (
            <p>{t("{model} needs its key again, since a key is never stored.", { model: lapsed })}</p>
          )}
          <Button aria-haspopup="dialog" onPress={openSettings}>
            {t("Settings")}
            {notes.length > 0 && (
              <span class="tag">
                {t("{notices, plural, one {# note} other {# notes}}", { notices: notes.length })}
              </span>
            )}
          </Button>
          {!session && <Button onPress={() => change(null)}>{t("Dismiss")}</Button>}
          {tapes.some(({ safe }) => !safe) && (
            <p class="bad live-news">
              {t("This browser cannot store your recording. Download it under Settings.")}
            </p>
          )}
        </aside>
      )}
    </>
  );
}

/** So that the bar hides neither the page's last lines nor a focused control. */
function makeRoom(bar: HTMLElement | null): void {
  const { style } = document.documentElement;
  if (bar) new ResizeObserver(() => style.setProperty("--live-bar", `${bar.offsetHeight}px`)).observe(bar);
  else style.removeProperty("--live-bar");
}
