/**
 * Each template in views/, and the type of its model. A feature adds its own beside the models.
 * `npm run typecheck` compiles every template against its entry.
 */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled by `declare module`
export interface Views {}
