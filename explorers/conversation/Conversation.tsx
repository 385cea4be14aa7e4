import type { JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import type { Prepared } from "../ui/build/declare";
import { Explorer } from "../ui/frame/Explorer";
import { useExplorerState } from "../ui/state/use-explorer-state";
import { Beats } from "./Beats";
import type { Conversation as declared } from "./build";

type Props = Prepared<typeof declared>;

export default function Conversation({ id, conversation, start, provenance }: Props): JSX.Element {
  const state = useExplorerState(id);
  return (
    <Explorer
      state={state}
      label={t("Annotated conversation: {title}", { title: conversation.title })}
      source={provenance}
    >
      <Beats conversation={conversation} state={state} start={start} />
    </Explorer>
  );
}
