import { InputError } from '../../server/rules/errors.ts';
import { ENGLISH } from '../../server/words/words.ts';

/** What a player is told when `work` refuses its input. Throws if it does not. */
export function refusalOf(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof InputError) return ENGLISH.tell(error.fact);
    throw error;
  }
  throw new Error('The input was not refused');
}
