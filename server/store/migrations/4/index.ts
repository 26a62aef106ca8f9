import { COURSE } from './course.ts';

export const SCHEMA_4 = [COURSE];
