import type { JSX } from "preact";
import { msg, sideBySide, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { Tray } from "../receipts/Tray";
import type { Prepared } from "../ui/build/declare";
import { Choices } from "../ui/Choices";
import { Explorer } from "../ui/frame/Explorer";
import { useLoaded } from "../ui/frame/use-loaded";
import { designOptions } from "../ui/runs/case-info";
import { Provenance } from "../ui/runs/Provenance";
import { StepSlider } from "../ui/StepSlider";
import { useExplorerState } from "../ui/state/use-explorer-state";
import { Tallies } from "../ui/Tallies";
import type { PhotoReader as declared } from "./build";
import { OpenPhoto } from "./OpenPhoto";
import { type Ended, viewPhotos } from "./view";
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
  const loaded = useLoaded(percent, () => viewPhotos(caseInfo, percent));
  const photos = loaded.value ?? props.photos;
  const [chosen, usual] = [fields.photo, first.photo].map((id) => photos.find((each) => each.id === id));
  const open = chosen ?? usual;
  const slips = photos.map(({ id, slice, [design]: ended }) => {
    const erred = !ended.correct && ended.payment !== null;
    const diverted = !ended.correct && !erred;
    return { ...ended, id, erred, diverted, notes: [retell(slice), diverted && t("needless")] };
  });
  const paid = slips.filter(({ payment }) => payment);
  return (
    <Explorer
      state={state}
      label={t("Read the photos of receipts")}
      loads={[loaded]}
      source={<Provenance caseInfo={caseInfo} priced={false} />}
    >
      <div class="band halves">
        <div class="stack">
          <Choices
            label={t("Design")}
            options={designOptions(caseInfo, designs)}
            value={design}
            onChoose={(design) => choose({ design })}
          />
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
            [t("of those are wrong")]: slips.filter(({ erred }) => erred).length,
            [t("stopped needlessly")]: slips.filter(({ diverted }) => diverted).length,
          }}
        />
      </div>
      <div class="band stack">
        <div class="trays photo-trays">
          {trays.map(({ title, actor, holds }) => (
            <Tray
              key={title}
              title={t(title)}
              actor={actor}
              slips={slips.filter(holds)}
              open={open?.id}
              onOpen={(photo) => choose({ photo })}
            />
          ))}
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
