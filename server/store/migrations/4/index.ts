import { AGREEMENTS } from './agreements.ts';
import { ANALYSES } from './analyses.ts';
import { COURSE } from './course.ts';
import { IMPORT_NAMES } from './import-names.ts';
import { SHARES } from './shares.ts';

export const SCHEMA_4 = [COURSE, IMPORT_NAMES, AGREEMENTS, SHARES, ANALYSES];
