import { IMPORTS } from './imports.ts';
import { LADDER } from './ladder.ts';
import { moveNotes } from './notes.ts';
import { codeNotices } from './notices.ts';
import { PUZZLES } from './puzzles.ts';
import { REVIEWS } from './reviews.ts';

export const SCHEMA_2 = [moveNotes, codeNotices, REVIEWS, LADDER, PUZZLES, IMPORTS];
