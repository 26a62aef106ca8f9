/** What happened to the seeds, in slots. Replaying the steps gives the new position. */
export type Step = ['sow', from: number, path: number[]] | ['take', from: number[], store: number];

/** What the client replays: steps, a letter for each seed's colour with commas between slots, and words to show. */
export type ReplayStep =
  | Step
  | ['set', colours: string]
  | ['say', caption: string]
  | ['flash', slot: number, text: string];
