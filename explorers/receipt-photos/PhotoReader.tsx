import type { JSX } from "preact";
import { msg, sideBySide, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import type { Prepared } from "../ui/build/declare";
import { Choices } from "../ui/Choices";
import { Explorer } from "../ui/frame/Explorer";
import { useLoaded } from "../ui/frame/use-loaded";
import { Icon } from "../ui/Icon";
import { commas } from "../ui/punctuate";
import { titleOf } from "../ui/runs/case-info";
import { Provenance } from "../ui/runs/Provenance";
import { StepSlider } from "../ui/StepSlider";
import { useExplorerState } from "../ui/state/use-explorer-state";
import { Tallies } from "../ui/Tallies";
import type { PhotoReader as declared } from "./build";
import { OpenPhoto } from "./OpenPhoto";
import type { Ended } from "./view";
import "../receipts/receipts.css";
import "./photos.css";

const designs = ["recognise", "see", "both"] as const;

const trays = [
  { title: msg("Paid"), actor: "tool", holds: ({ payment }: Ended) => payment !== null },
  { title: msg("Sent back"), actor: "tool", holds: ({ label }: Ended) => label === "MISSING_INFO" },
  { title: msg("A person's queue"), actor: "person", holds: ({ label }: Ended) => label === "REVIEW" },
] as const;

export default function PhotoReader(props: Prepared<typeof declared>): JSX.Element {
  const { id, caseInfo, percents, first } = props;
  const state = useExplorerState(id);
  const { fields, choose } = state;
  const design = designs.find((each) => each === fields.design) ?? first.design;
  const percent = percents.find((each) => String(each) === fields.threshold) ?? first.percent;
  const loaded = useLoaded(percent, async () => (await import("./view")).viewPhotos(caseInfo, percent));
  const photos = loaded.value ?? props.photos;
  const [chosen, usual] = [fields.photo, first.photo].map((id) => photos.find((each) => each.id === id));
  const open = chosen ?? usual;
  const paid = photos.map((photo) => photo[design]).filter(({ payment }) => payment);
  return (
    <Explorer
      state={state}
      label={t("Read the photos of receipts")}
      loads={[loaded]}
      source={<Provenance caseInfo={caseInfo} priced={false} />}
    >
      <div class="band halves">
        <div class="stack">
          <div class="row">
            <Choices
              label={t("Design")}
              options={designs.map((value) => ({ value, title: titleOf(caseInfo, value) }))}
              value={design}
              onChoose={(design) => choose({ design })}
            />
          </div>
          <StepSlider
            title={t("Threshold")}
            values={percents}
            value={percent}
            format={(each) => `${each}%`}
            onSlide={(each) => choose({ threshold: String(each) }, "later")}
          />
        </div>
        <Tallies
          of={{
            [t("paid")]: t("{n} of {total}", { n: paid.length, total: photos.length }),
            [t("of those are wrong")]: String(paid.filter(({ correct }) => !correct).length),
            [t("stopped needlessly")]: String(
              photos.filter((photo) => !photo[design].payment && !photo[design].correct).length,
            ),
          }}
        />
      </div>
      <div class="band stack">
        <div class="trays photo-trays">
          {trays.map(({ title, actor, holds }) => {
            const inTray = photos.filter((photo) => holds(photo[design]));
            return (
              <fieldset key={title} class="tray" data-actor={actor}>
                <legend>
                  <span>
                    <Icon name={actor} /> {t("{tray}: {n}", { tray: t(title), n: inTray.length })}
                  </span>
                </legend>
                <div class="tray-slips">
                  {inTray.map((photo) => {
                    const { payment, correct } = photo[design];
                    const erred = payment !== null && !correct;
                    return (
                      <button
                        key={photo.id}
                        type="button"
                        data-bad={erred}
                        data-diverted={!payment && !correct}
                        aria-label={commas([
                          photo.id,
                          retell(photo.slice),
                          ...(erred ? [t("wrong")] : correct ? [] : [t("needless")]),
                        ])}
                        aria-pressed={photo === open}
                        onClick={() => choose({ photo: photo.id })}
                      >
                        {erred && <Icon name="wrong" />}
                        {photo.id}
                      </button>
                    );
                  })}
                </div>
              </fieldset>
            );
          })}
        </div>
        <p class="muted small">
          {sideBySide(
            t("Press a photo to open it. A cross marks a wrong payment. A dashed one could have been paid."),
            design === "both" ? t("This design has no threshold.") : "",
          )}
        </p>
      </div>
      {open && <OpenPhoto photo={open} caseInfo={caseInfo} />}
    </Explorer>
  );
}
