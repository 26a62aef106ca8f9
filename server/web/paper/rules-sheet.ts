import type { Setup } from '../../rules/setup.ts';
import type { Words } from '../../words/words.ts';
import { lessonNaming } from '../board/naming.ts';
import { paragraph } from '../board/note.ts';
import type { HelpView } from '../learn/help.ts';
import { type Diagram, diagramOf } from './diagram.ts';
import { type Head, tellDiagrams } from './sheet.ts';

export interface RulesSheet {
  readonly head: Head;
  readonly rules: readonly {
    readonly heading?: string;
    readonly text: string;
    readonly diagrams: readonly Diagram[];
  }[];
}

/** The rules of Help on one page. Each is drawn before its move, with the pit ringed, and after it. */
export function rulesSheet(
  words: Words,
  { game, start }: Setup,
  help: HelpView,
  opens: string,
): RulesSheet {
  const naming = lessonNaming(words, game);
  const opening = paragraph(
    help.goal,
    help.inForce,
    tellDiagrams(naming.words, game),
    naming.words.t('paper.ringed'),
  );
  return {
    head: { game: game.id, title: help.title, opens },
    rules: [
      { text: opening, diagrams: [diagramOf(naming, game, start)] },
      ...help.rules.map(({ heading, text, pictures }) => ({
        heading,
        text,
        diagrams: pictures.map(({ position, played }) => diagramOf(naming, game, position, played)),
      })),
    ],
  };
}
