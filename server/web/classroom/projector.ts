import type { Match } from '../../rules/match.ts';
import type { Side } from '../../rules/position.ts';
import { nodeAt, shared } from '../../rules/tree.ts';
import { tellEnding, tellMoves } from '../board/note.ts';
import { pitButtons } from '../board/pit-buttons.ts';
import { eventMarks } from '../board/replay.ts';
import { type ScreenView, screenView } from '../board/screen.ts';
import { type Action, type Fields, type Link, pathWith } from '../http/forms.ts';
import { writePath } from '../study/cursor.ts';
import { answerAt, askedAt, type Material, questionsIn, tellQuestion } from './questions.ts';

export interface ProjectorView {
  readonly screen: ScreenView;
  readonly back: Link;
  readonly actions: readonly Action[];
}

export interface Showing {
  /** The game's own address. */
  readonly game: string;
  readonly bottom: Side;
  /** How the game ended, if this is its last position. */
  readonly outcome: string | undefined;
  readonly answered: boolean;
  /** The last move is sown. */
  readonly sown: boolean;
}

/** A large board with no list, graph, grade or comment. The answer comes only when it is asked for. */
export function projectorView(
  material: Material,
  match: Match,
  { game, bottom, outcome, answered, sown }: Showing,
): ProjectorView {
  const { naming, study } = material;
  const { t } = naming.words;
  const { letters: path, moves } = match;
  const page = `${game}/show`;
  const go = (id: string, label: string, key: string, to: string, more: Fields = {}): Action => ({
    ...{ id, label, key, swaps: true },
    path: pathWith(page, { at: writePath(study.line, to), ...more }),
    why: to === path && !more.answer ? t('study.no-more') : undefined,
  });
  const ahead = nodeAt(study.tree, path)?.children[0]?.letter ?? '';
  const reached = shared(study.line, path);
  const question = questionsIn(material).find((ply) => ply > reached);
  const answer = answered ? answerAt(material, match) : undefined;
  const last = moves.slice(-1);
  return {
    screen: screenView(naming, match, {
      classes: `projector${answer ? ' answered' : ''}`,
      headline: outcome ?? tellEnding(naming, match) ?? tellQuestion(naming, match),
      lead: answer?.lead,
      note: answer?.text ?? (tellMoves(naming, last) || t('class.start')),
      marks: answer?.marks ?? eventMarks(naming, last),
      form: { method: 'get', path: page, fields: { at: writePath(study.line, path) } },
      press: pitButtons(naming.words, match),
      sowFrom: sown ? moves.length - last.length : undefined,
      lit: !match.over,
      bottom,
    }),
    back: {
      path: pathWith(`${game}/study`, { at: writePath(study.line, path) }),
      label: t('site.close'),
    },
    actions: [
      {
        ...go('back', t('study.back'), 'arrowleft', path.slice(0, -1)),
        glyph: '‹',
        classes: 'step',
      },
      {
        ...go('forward', t('study.forward'), 'arrowright', path + ahead, { sow: 1 }),
        glyph: '›',
        classes: 'step',
      },
      {
        ...go('answer', t('class.answer'), 'h', askedAt(study, path), { answer: 'on' }),
        classes: answer ? undefined : 'primary',
      },
      ...(question === undefined
        ? []
        : [
            {
              ...go('next', t('class.next'), 'n', study.line.slice(0, question)),
              classes: answer && 'primary',
            },
          ]),
    ],
  };
}
