import { stopping } from "../refusal";

/** Counts the operations that were accepted and are not answered yet, so that stopping can wait for them. */
export class Traffic {
  private unanswered = 0;
  private onIdle?: () => void;

  checkOpen(): void {
    if (this.onIdle) throw stopping();
  }

  accept(): void {
    this.checkOpen();
    this.unanswered++;
  }

  readonly answered = (): void => {
    if (--this.unanswered === 0) this.onIdle?.();
  };

  /** Refuses new operations, and resolves when the rest are answered. */
  drain(): Promise<void> {
    return new Promise((resolve) => {
      this.onIdle = resolve;
      if (this.unanswered === 0) resolve();
    });
  }
}
