import { useEffect } from "react";
import { create } from "zustand";
import { shallow } from "zustand/shallow";
import { messageOf, notify } from "./notices.ts";
import { useWorkbench } from "./workbench.ts";

/** A background job whose answer should keep up with its inputs. */
export interface Question<Answer> {
  /** Names the series of questions, of which only the latest matters. */
  readonly id: string;
  /** The question is new when one of these is another object. */
  readonly inputs: readonly unknown[];
  ask(signal: AbortSignal): Promise<Answer>;
}

export interface Answered<Answer> {
  /** The last answer that came, which may be to an older question. */
  readonly answer?: Answer;
  readonly stale: boolean;
}

interface Outcome<Answer> {
  readonly inputs: readonly unknown[];
  readonly answer?: Answer;
}

/**
 * Keeps one job in flight for each id. A newer question stops an older one, except during a drag:
 * questions then come every frame, and none would ever be answered.
 */
export class LatestJobs<Answer> {
  readonly useOutcomes = create<Readonly<Record<string, Outcome<Answer> | undefined>>>(() => ({}));
  private readonly wanted = new Map<string, Question<Answer>>();
  private readonly running = new Map<string, { inputs: readonly unknown[]; stop: AbortController }>();

  /** Replaces all the questions. */
  want(questions: readonly Question<Answer>[]): void {
    this.wanted.clear();
    for (const question of questions) this.wanted.set(question.id, question);
    const { dragging } = useWorkbench.getState();
    for (const [id, { inputs, stop }] of this.running) {
      const question = this.wanted.get(id);
      if (!question || !(dragging || shallow(question.inputs, inputs))) stop.abort();
    }
    for (const { id } of questions) void this.startIfNeeded(id);
  }

  private async startIfNeeded(id: string): Promise<void> {
    const question = this.wanted.get(id);
    if (!question || this.running.has(id)) return;
    const { inputs } = question;
    if (shallow(this.useOutcomes.getState()[id]?.inputs, inputs)) return;
    const stop = new AbortController();
    this.running.set(id, { inputs, stop });
    try {
      this.useOutcomes.setState({ [id]: { inputs, answer: await question.ask(stop.signal) } });
    } catch (error) {
      if (!stop.signal.aborted) this.fail(question, error);
    }
    this.running.delete(id);
    await this.startIfNeeded(id);
  }

  private fail({ id, inputs }: Question<Answer>, error: unknown): void {
    this.useOutcomes.setState({ [id]: { inputs } });
    const run = (): void => {
      for (const wanted of this.wanted.keys()) {
        if (this.useOutcomes.getState()[wanted]?.answer !== undefined) continue;
        this.useOutcomes.setState({ [wanted]: undefined });
        void this.startIfNeeded(wanted);
      }
    };
    notify(`Measuring failed: ${messageOf(error)}`, "error", { label: "Try again", run });
  }
}

/** The answers to some questions, in their order, for as long as the component is mounted. */
export function useAnswers<Answer>(
  jobs: LatestJobs<Answer>,
  questions: readonly Question<Answer>[],
): Answered<Answer>[] {
  const outcomes = jobs.useOutcomes();
  useEffect(() => jobs.want(questions));
  useEffect(() => () => jobs.want([]), [jobs]);
  return questions.map(({ id, inputs }) => ({
    answer: outcomes[id]?.answer,
    stale: !shallow(outcomes[id]?.inputs, inputs),
  }));
}
