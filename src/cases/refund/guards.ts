import type { Executed, Guard } from "../../engine/plans/execute";
import { formatCents } from "../../measure/format";
import { Charges } from "./content";

function listedCharges(record: readonly Executed[]): Charges {
  return record.flatMap((done) =>
    done.status === "done" && done.step.tool === "list_charges"
      ? Charges.parse(done.result)
      : [],
  );
}

// #region guard
export const refundGuard: Guard = (tool, { charge_id, amount }, record) => {
  if (tool !== "refund") return null;
  const charges = listedCharges(record);
  const charge = charges.find(({ id }) => id === charge_id);
  if (!charge) return `No earlier step listed a charge ${charge_id}.`;
  if (amount !== charge.amount) {
    return `${formatCents(Number(amount))} is not the ${formatCents(charge.amount)} charged.`;
  }
  const repeats = charges.some(
    (other) => other.amount === amount && other.time < charge.time,
  );
  return repeats ? null : `${charge.id} is the original charge, not the duplicate.`;
};
// #endregion
