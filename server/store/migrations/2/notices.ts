import type { Database } from 'better-sqlite3';

/** Every sentence that schema 1 stored. A group holds the value of the same name. */
const SENTENCES: Record<string, RegExp> = {
  'notice.undone': /^Move taken back/,
  'notice.resignation-undone': /^Resignation taken back/,
  'notice.imported': /^Imported/,
  'notice.moves-left-out': /(?<moves>\d+) later move/,
  'notice.variations-left-out': /(?<variations>\d+) variation/,
  'notice.first-of': /first of (?<games>\d+) games.*Games\./,
  'notice.first-of-less': /first of (?<games>\d+) games.*less (?<moves>\d+) move/,
};

function factsOf(notice: string): string {
  const facts = Object.entries(SENTENCES).flatMap(([code, sentence]) => {
    const found = sentence.exec(notice);
    const values = Object.entries(found?.groups ?? {}).map(([name, value]) => [
      name,
      Number(value),
    ]);
    return found ? [{ code, ...Object.fromEntries(values) }] : [];
  });
  return JSON.stringify(facts);
}

/** A game's notice becomes a list of facts, which can be told in any language. */
export function codeNotices(db: Database): void {
  db.function('facts_of', factsOf);
  db.exec('UPDATE games SET notice = facts_of(notice) WHERE notice IS NOT NULL');
}
