import type { JSX } from "preact";
import { sideBySide, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { WhatWasRead } from "../documents/WhatWasRead";
import { ActorBadge } from "../ui/ActorBadge";
import { Button } from "../ui/Button";
import type { Prepared } from "../ui/build/declare";
import { Explorer } from "../ui/frame/Explorer";
import { ShareLink } from "../ui/frame/ShareLink";
import { useLoaded } from "../ui/frame/use-loaded";
import { Select } from "../ui/Select";
import { useExplorerState } from "../ui/state/use-explorer-state";
import { useOwnFields } from "../ui/state/use-own-fields";
import type { InvoiceDesk as declared } from "./build";
import { type Form, fromForm, readingsIn, toForm } from "./form";
import { Gates } from "./Gates";
import { Ledger } from "./Ledger";
import { ReadingForm } from "./ReadingForm";
import { sendAll } from "./send";
import "./invoices.css";

export default function InvoiceDesk(props: Prepared<typeof declared>): JSX.Element {
  const { id, books, invoices, first, ledger, origin } = props;
  const state = useExplorerState(id);
  const invoice = invoices.find((each) => each.id === state.fields.task) ?? first.invoice;
  const recorded = toForm(invoice.read);
  const { fields: typed, set } = useOwnFields(state, invoice.id, Object.keys(recorded));
  const form: Form = { ...recorded, ...typed, lines: typed.lines?.split("|", 9) ?? recorded.lines };
  const edited = JSON.stringify(form) !== JSON.stringify(recorded);
  const reading = fromForm(form);
  const sound = typeof reading === "string" ? null : reading;
  const readings = readingsIn(state.work.sent);
  const loaded = useLoaded([readings, sound], () => sendAll(books, readings, sound));
  const sent = loaded.value ?? first.sent;
  return (
    <Explorer
      state={state}
      label={ledger ? t("Send invoices to the ledger") : t("Change a reading and watch the gates")}
      loads={[loaded]}
      source={sideBySide(
        origin,
        t(
          "Changes are your own, and the real chain runs on them in this page. The invoices are model-written, and a script made their PDFs.",
        ),
      )}
    >
      <div class="band row">
        <Select
          label={t("Invoice")}
          options={invoices.map(({ id, slice }) => ({
            value: id,
            title: t("{id}, {slice}", { id, slice: retell(slice.replace("_", " ")) }),
          }))}
          value={invoice.id}
          onChoose={(task) => state.replace({ task })}
        />
        <Button aria-disabled={!edited} onPress={() => set({})}>
          {t("Undo my changes")}
        </Button>
        <ShareLink link={state.link({ task: invoice.id, ...form, lines: form.lines.join("|") })}>
          {t("Share")}
        </ShareLink>
      </div>
      <WhatWasRead {...invoice.file} text={invoice.text} />
      <div class="band halves">
        <div class="stack">
          <p class="row part-title">
            <ActorBadge actor={edited ? "person" : "model"} />
            <span class="eyebrow">{edited ? t("Your reading") : t("What it read")}</span>
          </p>
          <ReadingForm
            form={form}
            onChange={({ lines, ...change }) =>
              set({ ...typed, ...change, ...(lines && { lines: lines.join("|") }) })
            }
          />
        </div>
        <Gates preview={ledger} passage={sent.next} problem={typeof reading === "string" ? reading : null} />
      </div>
      {ledger && (
        <Ledger
          {...sent}
          opening={books.ledger.length}
          onSend={sound && (() => state.keep({ sent: JSON.stringify([...readings, sound]) }))}
          onReset={() => state.keep({ sent: undefined })}
        />
      )}
    </Explorer>
  );
}
