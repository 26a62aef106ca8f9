import { problems } from './problems.ts';
import { records } from './records.ts';
import { rules } from './rules.ts';

export const en = { ...rules, ...records, ...problems } as const;
