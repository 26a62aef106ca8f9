/** What people write above and below a game, in the site's languages. */
import type { Draft, Token } from '../dialect.ts';

/** No longer line is searched for a phrase. */
const LONGEST_LINE = 200;

/** The lines of words above a game's first move. */
export function headingOf({ body }: Draft): Token<'words'>[] {
  const end = body.findIndex(({ kind }) => kind !== 'words' && kind !== 'comment');
  return body
    .slice(0, end < 0 ? undefined : end)
    .flatMap((item) => (item.kind === 'words' && item.text.length <= LONGEST_LINE ? item : []));
}

/** What parts a title, as in `Final: Ann vs Bo (club night) 12.05.2026`. */
export const CLAUSE_END = /[,:;()|]|\s[-–—]\s|\s(?=\d+[-–./:]\d)/;
export const AGAINST =
  /\s(?:vs?\.?|[Vv][Ss]\.?|[Vv]ersus|[Aa]gainst|[Cc]ontr[ae]|x|×|[Пп]ротив|қарсы)\s/;
const LIKE_MOVES = /^(?:\d+\.?|[A-La-i]|[A-Ia-i]*[a-i][A-I][A-Ia-i]*)$/;

/** `Team 2` and `Class B` are names, but `Dad 3 6` is a name and moves. */
function isName(text: string): boolean {
  const words = text.split(/\s+/);
  const odd = words.filter((word) => LIKE_MOVES.test(word));
  return words.length <= 4 && odd.length <= 1 && /\p{L}/u.test(text) && !/^\d+[.)]/.test(text);
}

/** The part of a line that names two players, South first. */
export function versusIn(line: string): { text: string; names: string[] } | undefined {
  if (line.length > LONGEST_LINE || !AGAINST.test(line)) return undefined;
  for (const clause of line.split(CLAUSE_END)) {
    const names = clause.split(AGAINST).map((name) => name.trim());
    if (names.length === 2 && names.every(isName)) return { text: clause.trim(), names };
  }
  return undefined;
}

export interface Verdict {
  readonly says: 'won' | 'lost' | 'resigned' | 'draw';
  readonly subject: string;
}

// biome-ignore format: a table
const VERBS = {
  won: 'won|wins?|winner|is the winner|ganhou|ganhei|ganha|venceu|venci|vence|vencedora?|ganó|gané|gana|ganado|ganadora?|gagne|gagné|gagnante?|vainqueur|выиграла?|выигрывает|победила?|побеждает|победитель|жеңді|жеңдім|ұтты|ұттым|жеңімпаз',
  lost: 'lost|loses|perdeu|perdi|perde|perdió|perdí|pierde|perdido|perd|perdu|проиграла?|проигрывает|жеңілді|жеңілдім|ұтылды|ұтылдым',
  resigned: 'resigns?|resigned|gave up|gives up|desistiu|desisti|desiste|abandonou|abandona|abandonó|se rinde|se rindió|abandonne|abandonné|сдался|сдалась|сда[её]тся|сдались|берілді|берілдім',
} as const;
const DRAW =
  "(?:it['’]s |it was )?(?:a )?(?:draw|drawn|tie)(?: agreed)?|empate|tablas|(?:partie )?nulle|match nul|égalité|ничья|тең(?: ойын)?";
/** Only these may follow the verb, since `Ann won the toss` and `Ann lost 5 seeds` end no game. */
const HOW =
  '(?: (?:the game|again|easily|on time|by resignation|by \\d+(?: seeds?)?|a partida|la partida|la partie|por tempo|por tiempo|au temps|партию|по времени))?(?:,? \\(?\\d+ ?[-–:] ?\\d+\\)?)?[ .!]*$';

const VERDICTS = Object.entries(VERBS).flatMap(([says, verbs]) =>
  [`^(.+?)(?: has| have| ha| a|['’]ai)? (?:${verbs})${HOW}`, `^(?:${verbs}) ?:? (.+?)${HOW}`].map(
    (source) => [says as Verdict['says'], new RegExp(source, 'i')] as const,
  ),
);
const WHOLE_DRAW = new RegExp(`^(?:${DRAW})${HOW}`, 'i');

/** What a whole line says of how a game ended. */
export function verdictIn(line: string): Verdict | undefined {
  if (line.length > LONGEST_LINE) return undefined;
  if (WHOLE_DRAW.test(line)) return { says: 'draw', subject: '' };
  for (const [says, pattern] of VERDICTS) {
    const subject = pattern.exec(line)?.[1];
    if (subject && isName(subject)) return { says, subject };
  }
  return undefined;
}
