import type { ClientDirective } from "astro";

declare module "astro" {
  interface AstroClientDirectives {
    "client:wake"?: boolean;
  }
}

/** These answer a click with no script. A label passes its click on to its control. */
const selfWorking =
  "a[href]:not([data-scripted]), summary, label, select, textarea, input:not([type=checkbox], [type=radio])";

/** Stands in for the handlers of an island that is still asleep. Returns the way to hand over what it caught. */
function holdInput(island: HTMLElement, onInput: () => void): () => Promise<void> {
  const held: (() => void)[] = [];
  const listening = new AbortController();
  const hold = (event: Event): void => {
    const { target, type } = event;
    if (!(target instanceof Element)) return;
    if (type === "input" && "value" in target) {
      const { value } = target;
      held.push(() => {
        if (target.value !== value) target.value = value;
        for (const name of ["input", "change"]) target.dispatchEvent(new Event(name, { bubbles: true }));
      });
    } else if (type === "submit" && target instanceof HTMLFormElement) {
      event.preventDefault();
      held.push(() => target.requestSubmit());
    } else if (target.matches("[type=checkbox], [type=radio]") || !target.closest(selfWorking)) {
      event.preventDefault();
      const pressed = target.closest("button, a, label") ?? target;
      pressed.toggleAttribute("data-held", true);
      held.push(() => {
        pressed.removeAttribute("data-held");
        target.dispatchEvent(new MouseEvent("click", event));
      });
    }
    onInput();
  };
  for (const type of ["click", "input", "submit"])
    island.addEventListener(type, hold, { signal: listening.signal });
  return async () => {
    listening.abort();
    for (const act of held) {
      // Each acts on what the one before has drawn.
      await new Promise((drawn) => setTimeout(drawn));
      act();
    }
  };
}

/** Only a translated page has this. */
const translated = document.querySelector<HTMLMetaElement>("meta[name=catalogue]");
let catalogue: Promise<string | undefined> | undefined;

async function takeCatalogue(): Promise<void> {
  catalogue ??= fetchText(translated?.content);
  try {
    const text = await catalogue;
    if (text) globalThis.pageCatalogue ??= JSON.parse(text);
  } catch (error) {
    // The next island to wake asks again.
    catalogue = undefined;
    throw error;
  }
}

async function fetchText(url: string | undefined): Promise<string | undefined> {
  if (!url) return undefined;
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.text();
}

/** Wakes an island within a screen of the view, or at the first touch. Astro puts this script in the page. */
const wake: ClientDirective = async (load, _options, island) => {
  let begin = (): void => {};
  const wanted = new Promise<void>((resolve) => {
    begin = resolve;
  });
  const handOver = holdInput(island, () => {
    island.firstElementChild?.setAttribute("aria-busy", "true");
    begin();
  });
  const nearby = new IntersectionObserver((seen) => seen.some((each) => each.isIntersecting) && begin(), {
    rootMargin: "100% 0px",
  });
  const watch = (): void => {
    // While a page is arriving, its blocks have made-up heights.
    if ("arriving" in document.documentElement.dataset) return void requestAnimationFrame(watch);
    for (const child of island.children) nearby.observe(child);
    // Every island needs it, so it comes while the reader reads. A failure comes again at the waking.
    takeCatalogue().catch(() => {});
  };
  watch();
  await wanted;
  nearby.disconnect();
  // The first use of `Intl` holds a slow phone for 70 ms, which it can spare while the code is on its way.
  setTimeout(() => Intl.NumberFormat.supportedLocalesOf(document.documentElement.lang), 50);
  try {
    const [hydrate, props] = await Promise.all([load(), fetchText(island.dataset.props), takeCatalogue()]);
    const awake = new Promise((resolve) => island.addEventListener("astro:hydrate", resolve));
    // An island hydrates itself when its props change.
    if (props) island.setAttribute("props", props);
    else await hydrate();
    await awake;
    await handOver();
  } catch {
    const alert = Object.assign(document.createElement("p"), { className: "load-error" });
    alert.setAttribute("role", "alert");
    alert.textContent =
      translated?.dataset.failure ??
      "This explorer could not be loaded. Check your connection, and reload the page.";
    island.firstElementChild?.append(alert);
  }
};

export default wake;
