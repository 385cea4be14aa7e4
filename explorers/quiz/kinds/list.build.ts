import { faultyStep } from "./faulty-step.build";
import type { Kind } from "./kind.build";
import { verdict } from "./verdict.build";
import { choice, order } from "./written-key.build";

export const kinds: readonly Kind[] = [choice, order, faultyStep, verdict];
