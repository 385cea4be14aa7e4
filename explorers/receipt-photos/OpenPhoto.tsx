import type { ComponentChildren, JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { RecognisedText } from "../documents/RecognisedText";
import { ActorBadge } from "../ui/ActorBadge";
import { Outcome } from "../ui/Outcome";
import { commas } from "../ui/punctuate";
import { rich } from "../ui/rich";
import { type CaseInfo, titleOf } from "../ui/runs/case-info";
import type { Ended, Photo, Read } from "./view";

function Ending({ label, why, payment, correct, got }: Ended): JSX.Element {
  const values = {
    correct: String(correct),
    got: retell(got),
    mark: (text: ComponentChildren[]) =>
      correct || payment ? <Outcome good={correct}>{text.join("")}</Outcome> : <strong>{text}</strong>,
  };
  return (
    <p>
      <code>{label}</code> {retell(why)}{" "}
      {payment
        ? rich("<mark>{correct, select, true {Right} other {Wrong}}</mark> to {got}.", values)
        : rich("<mark>{correct, select, true {Right to stop} other {A needless stop}}</mark>.", values)}
    </p>
  );
}

function Reading(read: Read): JSX.Element {
  const { copied, sure, label } = read;
  const doubt = label === "MISSING_INFO" ? {} : { [t("sure")]: `${Math.floor(sure * 100)}%` };
  return (
    <div class="opened-steps">
      <ActorBadge actor="model" />
      {copied ? (
        <dl class="fields">
          {Object.entries({ ...copied, ...doubt }).map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value ?? <em>null</em>}</dd>
            </div>
          ))}
        </dl>
      ) : (
        <p>{t("No usable reply.")}</p>
      )}
      <ActorBadge actor="code" />
      <Ending {...read} />
    </div>
  );
}

/** The picture, beside what each design read in it. */
export function OpenPhoto({ photo, caseInfo }: { photo: Photo; caseInfo: CaseInfo }): JSX.Element {
  const { id, slice, url, expected, why, recognised } = photo;
  return (
    <div class="band open-photo">
      <figure class="stack">
        <p class="eyebrow" role="status">
          {commas([id, retell(slice)])}
        </p>
        <a href={url}>
          <img
            src={url}
            width={512}
            height={1024}
            alt={t("Receipt {id}, at full size", { id })}
            loading="lazy"
          />
        </a>
        <figcaption class="small">
          {rich("The right result: {result}.", { result: <strong>{retell(expected)}</strong> })}{" "}
          <span class="muted">{why}</span>
        </figcaption>
      </figure>
      <div class="stack">
        <p class="eyebrow">{titleOf(caseInfo, "recognise")}</p>
        <RecognisedText {...recognised} />
        <p class="muted small">{t("A wavy line marks a word that the recogniser doubts.")}</p>
        <Reading {...photo.recognise} />
      </div>
      <div class="stack">
        <p class="eyebrow">{titleOf(caseInfo, "see")}</p>
        <Reading {...photo.see} />
        <p class="eyebrow ruled">{titleOf(caseInfo, "both")}</p>
        <div class="opened-steps">
          <ActorBadge actor="code" />
          <Ending {...photo.both} />
        </div>
      </div>
    </div>
  );
}
