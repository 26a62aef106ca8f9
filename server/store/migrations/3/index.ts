import { GAMES } from './games.ts';
import { IMPORTS } from './imports.ts';
import { PLAYERS } from './players.ts';
import { REVIEWS, spellBestLines } from './reviews.ts';

export const SCHEMA_3 = [GAMES, IMPORTS, PLAYERS, REVIEWS, spellBestLines];
