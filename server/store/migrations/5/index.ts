import { IMPORTS } from './imports.ts';
import { PLAYERS } from './players.ts';

export const SCHEMA_5 = [PLAYERS, IMPORTS];
