/* What the search asks of the thread that runs it. */

/** The mover's exact gain, from the endgame table that all threads share. */
export declare function tableGain(a: u32, b: u32, c: u32, d: u32): i32;
/** Pays for nodes. True once the budget is spent. */
export declare function spend(nodes: i32): bool;
