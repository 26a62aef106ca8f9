/** What happened to the seeds, in slots. Replaying the steps gives the new position. */
export type Step = ['sow', from: number, path: number[]] | ['take', from: number[], store: number];
