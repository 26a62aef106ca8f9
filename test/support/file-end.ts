const chores: (() => unknown)[] = [];

/**
 * An `afterAll` for the file that is running. Files share a process, so a helper is loaded once, and
 * a hook at its top would serve only the first of them.
 */
export const onFileFinished = (chore: () => unknown) => void chores.push(chore);

export const endFile = () => Promise.all(chores.splice(0).map((chore) => chore()));
