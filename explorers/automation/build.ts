import * as z from "zod/mini";
import { readScript } from "../../src/cases/automation/script";
import { type Material, simulate } from "../../src/cases/automation/simulation";
import { formatMeasure, type Measure, measures, tally } from "../../src/cases/automation/tally";
import { InputError } from "../../src/engine/input-error";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { automationMaterial } from "../../src/project/automation";
import { byDefault, defineComponent, idOr } from "../ui/build/declare";
import { panels } from "./Controls";

const text = z.string();

let material: Promise<Material> | undefined;
const sharedMaterial = (): Promise<Material> => (material ??= automationMaterial());

export const AutomationSimulator = defineComponent({
  about: "A simulated automation platform, for the reader to load and break.",
  props: {
    id: idOr("platform"),
    script: byDefault(text, ""),
    show: byDefault(z.array(z.enum(panels)), [...panels]),
  },
  help: { script: "What has already happened when the reader arrives", show: "The panels of controls" },
  prepare: async (props) => {
    readScript(props.script);
    return { ...props, material: await sharedMaterial() };
  },
});

/** A lesson quotes several figures from one script. */
const tallies = new Map<string, Record<Measure, number>>();

async function measured(script: string, measure: Measure): Promise<number> {
  const figures = tallies.get(script) ?? tally(simulate(await sharedMaterial(), readScript(script)));
  tallies.set(script, figures);
  return figures[measure];
}

const figure = { script: text, measure: z.enum(measures) };

export const SimulatedFigure = defineComponent({
  about: "A figure from playing a script of the simulator to its end.",
  props: figure,
  prepare: async ({ script, measure }) => formatMeasure(measure, await measured(script, measure)),
});

export const SimulatedClaim = defineComponent({
  about: "A claim about the simulator. A false one stops the build.",
  props: {
    ...figure,
    is: z.enum(["above", "below", "equal"]),
    than: z.union([text, z.number()]),
    times: byDefault(z.number(), 1),
  },
  help: { than: "A number, or a second script", times: "Multiplies `than`" },
  prepare: async ({ script, measure, is, than, times }) => {
    const ours = await measured(script, measure);
    const theirs = typeof than === "number" ? than : await measured(than, measure);
    const found = { measure: retell(measure), ours: formatMeasure(measure, ours), script };
    const evidence =
      typeof than === "number"
        ? t("{measure}: {ours} after “{script}”", found)
        : t("{measure}: {ours} after “{script}”, and {theirs} after “{than}”", {
            ...found,
            theirs: formatMeasure(measure, theirs),
            than,
          });
    if (Math.sign(ours - theirs * times) === { above: 1, below: -1, equal: 0 }[is]) return evidence;
    throw new InputError(
      `This claim is false: ${measure} is not "${is}" against ${times === 1 ? "" : `${times} times `}${than}. The simulator gives ${evidence}. Rewrite the prose to follow it.`,
    );
  },
});
