export interface Question {
  title: string;
  detail?: string;
  /** The button that goes ahead, named for what it does. */
  action: string;
}

export const asking = $state<{ now: (Question & { answer(yes: boolean): void }) | null }>({ now: null });

/** Asks once more before something that is hard to take back. */
export function confirm(question: Question): Promise<boolean> {
  asking.now?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean): void => {
      asking.now = null;
      resolve(yes);
    };
    asking.now = { ...question, answer };
  });
}
