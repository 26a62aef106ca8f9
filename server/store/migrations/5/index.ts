import { IMPORTS } from './imports.ts';
import { PLAYERS } from './players.ts';
import { PRACTICE } from './practice.ts';
import { TOURNAMENTS } from './tournaments.ts';

export const SCHEMA_5 = [PLAYERS, IMPORTS, PRACTICE, TOURNAMENTS];
