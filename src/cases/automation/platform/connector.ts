import type { Clock } from "./clock";

export interface ConnectorSpec {
  name: string;
  /** Where the vault keeps its token. */
  credential: string;
  perSecond: number;
  /** A request takes half of this to arrive, and its answer the other half. */
  roundTripMs: number;
}

/** A `silent` service does the work, and its answers are lost. */
export const conditions = ["up", "down", "silent", "revoked"] as const;
export type Condition = (typeof conditions)[number];

export type Response<T> =
  { ok: true; value: T } | { ok: false; error: string; lasting: boolean };

const timeoutMs = 5000;

/** The platform's way to one outside service, and that service's behaviour. */
export class Connector {
  condition: Condition = "up";
  calls = 0;
  private nextTurn = 0;
  private tokensIssued = 0;
  /** The token that the service accepts. */
  private accepted: string | null = null;

  constructor(
    readonly spec: ConnectorSpec,
    private readonly clock: Clock,
    private readonly vault: Map<string, string>,
  ) {
    this.set("up");
  }

  /** Coming back from `revoked` is a new sign-in: the vault gets a new token, and no workflow changes. */
  set(condition: Condition): void {
    this.condition = condition;
    if (condition === "revoked") this.accepted = null;
    else if (this.accepted === null) {
      this.tokensIssued += 1;
      this.accepted = `secret-${this.spec.name}-${this.tokensIssued}`;
      this.vault.set(this.spec.credential, this.accepted);
    }
  }

  /** Books the next call under the rate limit, which all workers share, and says how long to wait for it. */
  waitForTurn(): number {
    const turn = Math.max(this.nextTurn, this.clock.now);
    this.nextTurn = turn + Math.ceil(1000 / this.spec.perSecond);
    return turn - this.clock.now;
  }

  send<T>(work: () => T, answer: (response: Response<T>) => void): void {
    this.calls += 1;
    const token = this.vault.get(this.spec.credential);
    const oneWay = this.spec.roundTripMs / 2;
    this.clock.after(oneWay, () => {
      const response = this.refusal(token) ?? { ok: true, value: work() };
      if (this.condition !== "silent") this.clock.after(oneWay, () => answer(response));
      else this.clock.after(timeoutMs - oneWay, () => answer(timedOut));
    });
  }

  private refusal(token: string | undefined): Response<never> | null {
    if (this.condition === "down")
      return { ok: false, error: "503: the service is unavailable.", lasting: false };
    if (token !== this.accepted)
      return { ok: false, error: "401: the token was refused.", lasting: true };
    return null;
  }
}

const timedOut: Response<never> = {
  ok: false,
  error: `No answer came in ${timeoutMs / 1000} seconds.`,
  lasting: false,
};
