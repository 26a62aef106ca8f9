import { InputError } from '../../rules/errors.ts';
import { moveNumbers } from '../../rules/line.ts';
import type { Match } from '../../rules/match.ts';
import { NORTH, SOUTH } from '../../rules/position.ts';
import { paragraph } from '../board/note.ts';
import { diagramOf } from '../paper/diagram.ts';
import { type Head, type Sheet, tellDiagrams } from '../paper/sheet.ts';
import { readCursor, visit } from '../study/cursor.ts';
import { answerAt, type Material, questionsIn, tellQuestion } from './questions.ts';

declare module '../../rules/facts.ts' {
  interface Facts {
    'class.too-many': { most: number };
  }
}

const MOST_POSITIONS = 20;

/** The positions `chosen`, as paths in an address, or else the study's first questions. */
export function studySheet(
  material: Material,
  game: Match,
  chosen: readonly string[] | undefined,
  { path, head }: { readonly path: string; readonly head: Head },
): Sheet {
  const { naming, study } = material;
  const { words, names } = naming;
  const paths = chosen
    ? [...new Set(chosen)]
    : questionsIn(material).slice(0, MOST_POSITIONS).map(String);
  if (paths.length > MOST_POSITIONS)
    throw new InputError({ code: 'class.too-many', most: MOST_POSITIONS });
  const matches = paths.map((at) => visit(study, readCursor(study, { at }, '')).match);
  const numbers = moveNumbers(game.moves);
  const inGame = game.moves.map(({ side }, ply) => ({
    value: String(ply),
    label: `${numbers[ply]}. ${names[side]}`,
  }));
  const elsewhere = paths.flatMap((value, index) =>
    inGame[Number(value)] ? [] : { value, label: tellQuestion(naming, matches[index]) },
  );
  return {
    head,
    chooser: {
      path,
      boxes: [...inGame, ...elsewhere].map((box) => ({
        ...box,
        ticked: paths.includes(box.value),
      })),
    },
    how: paragraph(
      words.t('class.rows', { south: names[SOUTH], north: names[NORTH] }),
      tellDiagrams(words, game.game, false),
      words.t('paper.which-pit'),
    ),
    questions: matches.map((match) => ({
      text: tellQuestion(naming, match),
      diagram: diagramOf(naming, game.game, match.position),
    })),
    answers: matches.map((match) => {
      const { lead, text } = answerAt(material, match);
      return { answer: lead, why: text };
    }),
  };
}
