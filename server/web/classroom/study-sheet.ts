import { InputError } from '../../rules/errors.ts';
import { branchOf, moveNumbers } from '../../rules/line.ts';
import type { Match } from '../../rules/match.ts';
import { NORTH, SOUTH } from '../../rules/position.ts';
import { shared } from '../../rules/tree.ts';
import { paragraph } from '../board/note.ts';
import { diagramOf } from '../paper/diagram.ts';
import { type Head, type Sheet, tellDiagrams } from '../paper/sheet.ts';
import { readCursor } from '../study/cursor.ts';
import { answerAt, type Material, questionsIn, tellQuestion } from './questions.ts';

const MOST_POSITIONS = 20;
/** A longer game's moves are offered this many at a time. */
const MOST_BOXES = 300;

/** The positions `chosen`, as paths in an address, or else the study's first questions. The boxes are those round move `from`. */
export function studySheet(
  material: Material,
  game: Match,
  chosen: readonly string[] | undefined,
  { path, head, from }: { readonly path: string; readonly head: Head; readonly from?: number },
): Sheet {
  const { naming, study } = material;
  const { words, names } = naming;
  const paths = chosen
    ? [...new Set(chosen)]
    : questionsIn(material).slice(0, MOST_POSITIONS).map(String);
  if (paths.length > MOST_POSITIONS)
    throw new InputError({ code: 'class.too-many', most: MOST_POSITIONS });
  const lines = paths.map((at) => readCursor(study, { at }, '').path);
  // One match at a time, since each of a long game's holds all of its moves.
  const positions = lines.map((line, index) => {
    const match = branchOf(game, line);
    const { lead, text } = answerAt(material, match);
    return {
      value: paths[index],
      text: tellQuestion(naming, match),
      diagram: diagramOf(naming, game.game, match.position),
      answer: { answer: lead, why: text },
    };
  });
  const last = Math.max(0, game.moves.length - 1);
  const wanted = Math.min(from ?? shared(study.line, lines[0] ?? ''), last);
  const first = wanted - (wanted % MOST_BOXES);
  const numbers = moveNumbers(game.moves);
  const inView = game.moves.slice(first, first + MOST_BOXES).map(({ side }, index) => ({
    value: String(first + index),
    label: `${numbers[first + index]}. ${names[side]}`,
  }));
  const elsewhere = positions
    .filter(({ value }) => !inView.some((box) => box.value === value))
    .map(({ value, text }) => ({ value, label: text }));
  return {
    head,
    chooser: {
      path,
      boxes: [...inView, ...elsewhere].map((box) => ({
        ...box,
        ticked: paths.includes(box.value),
      })),
      turns: [
        { from: first - MOST_BOXES, label: words.t('paper.earlier') },
        { from: first + MOST_BOXES, label: words.t('paper.later') },
      ].filter((turn) => turn.from >= 0 && turn.from <= last),
    },
    how: paragraph(
      words.t('class.rows', { south: names[SOUTH], north: names[NORTH] }),
      tellDiagrams(words, game.game, false),
      words.t('paper.which-pit'),
    ),
    questions: positions.map(({ text, diagram }) => ({ text, diagram })),
    answers: positions.map(({ answer }) => answer),
  };
}
