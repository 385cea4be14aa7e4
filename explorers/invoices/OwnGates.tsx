import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Books } from "../../src/cases/invoices/content";
import { Printed } from "../../src/cases/invoices/printed";
import { openAccounts } from "../../src/cases/invoices/tools";
import { t } from "../../src/engine/language/messages";
import { AskLive } from "../documents/AskLive";
import type { OwnDocument } from "../documents/read-document";
import { WhatWasRead } from "../documents/WhatWasRead";
import { ActorBadge } from "../ui/ActorBadge";
import { useLoaded } from "../ui/frame/use-loaded";
import { TextField } from "../ui/TextField";
import { blankForm, fromForm, toForm, withOwnOrder, withSpareLine } from "./form";
import { Gates } from "./Gates";
import { ReadingForm } from "./ReadingForm";
import { runChain, sendAll } from "./send";
import "./invoices.css";

interface Props {
  document: OwnDocument;
  books: Books;
}

/** A reader's own invoice: its text, its fields and the gates. */
export function OwnGates({ document, books }: Props): JSX.Element {
  const [{ form, by }, setReading] = useState<{ form: typeof blankForm; by: "model" | "person" }>({
    form: blankForm,
    by: "person",
  });
  const [order, setOrder] = useState({ id: "", supplier: "", total: "" });
  const reading = fromForm(form);
  const records = withOwnOrder(books, order);
  const sent = useLoaded([reading, records], async () =>
    typeof reading === "string" || typeof records === "string" ? null : sendAll(records, [], reading),
  );
  const problem = [reading, records].find((each) => typeof each === "string") ?? null;
  const orderField = (title: string, name: keyof typeof order): JSX.Element => (
    <TextField title={title} value={order[name]} onType={(text) => setOrder({ ...order, [name]: text })} />
  );
  const { text, pages, scanned } = document;
  return (
    <>
      <WhatWasRead {...document} />
      <div class="band halves">
        <div class="stack">
          <p class="row part-title">
            <ActorBadge actor={by} />
            <span class="eyebrow">{by === "model" ? t("What it read") : t("Your reading")}</span>
          </p>
          <ReadingForm
            form={withSpareLine(form)}
            onChange={(change) => setReading({ form: { ...form, ...change }, by: "person" })}
          />
          <AskLive
            purpose={{ case: "invoices", design: "chain" }}
            text={text}
            run={(model) => runChain(openAccounts(books), { text, pages, scanned }, model)}
            onCopied={(fields) => setReading({ form: toForm(Printed.parse(fields)), by: "model" })}
          />
        </div>
        <div class="stack">
          <Gates
            preview={false}
            passage={problem ? null : (sent.value?.next ?? null)}
            problem={form === blankForm ? null : problem}
          />
          <p class="muted small">
            {t(
              "Gates 2 and 3 know Larkfield's orders. For an invoice of your own, add yours from your own records.",
            )}
          </p>
          <div class="invoice-form">
            {orderField(t("Ordered from"), "supplier")}
            {orderField(t("Order's number"), "id")}
            {orderField(t("Order's total"), "total")}
          </div>
        </div>
      </div>
    </>
  );
}
