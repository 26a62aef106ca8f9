import { describe, expect, test } from 'vitest';
import { playerFor } from '../../../server/engine/registry.ts';
import { valueOfPit } from '../../../server/engine/search/analysis.ts';
import { Budget } from '../../../server/engine/search/budget.ts';
import { demonstrationsOf } from '../../../server/exercises/course/demonstration.ts';
import { pathOf, syllabusOf } from '../../../server/exercises/course/syllabus.ts';
import { GAMES } from '../../../server/games/games.ts';
import { Match } from '../../../server/rules/match.ts';
import { parseLetter } from '../../../server/rules/notation.ts';
import { lessonNaming } from '../../../server/web/board/naming.ts';
import { demonstrationMarks } from '../../../server/web/course/marks.ts';
import { tellLesson } from '../../../server/web/course/sentences.ts';
import { ENGLISH } from '../../../server/words/words.ts';

describe.each(GAMES)('$name', (game) => {
  const boards = syllabusOf(game).flatMap(({ id }) =>
    demonstrationsOf(game, id).map((board, index) => ({
      ...board,
      name: `${id} ${index + 1}`,
      pit: parseLetter(board.line[0]).pit,
      asks: tellLesson(ENGLISH, game, id, `${index + 1}`),
      tells: tellLesson(ENGLISH, game, id, `${index + 1}-done`),
    })),
  );

  test('every lesson is on the path, and opens on two boards with arrows', () => {
    expect(pathOf(game)).toEqual(expect.arrayContaining(syllabusOf(game).map(({ id }) => id)));
    expect(boards.length).toBe(2 * syllabusOf(game).length);
    const hasArrow = (board) =>
      [...demonstrationMarks(lessonNaming(ENGLISH, game), board).values()].some(
        ({ arrow }) => arrow,
      );
    expect(boards.filter((board) => !hasArrow(board)).map(({ name }) => name)).toEqual([]);
  });

  test('a pit that is named is the one to press, and a capture that is told is the one made', () => {
    for (const { setup, line, pit, asks, tells, name } of boards) {
      const [{ captured }] = new Match(setup, line).moves;
      expect(Number(/press pit (\d)/i.exec(asks)?.[1] ?? pit), name).toBe(pit);
      expect(Number(/captures? (\d+)/.exec(tells)?.[1] ?? captured), name).toBe(captured);
    }
  });

  test('the engine finds no pit that is more than a seed better', () => {
    const worse = boards.filter(({ setup, pit }) => {
      const [match, solver] = [new Match(setup), playerFor(game).solver()];
      const pits = match.legalPits();
      const margins = pits.map(
        (each) => valueOfPit(each, match, solver, new Budget({ nodes: 5_000 })).margin,
      );
      return Math.max(...margins) - margins[pits.indexOf(pit)] > 2;
    });
    expect(worse.map(({ name }) => name)).toEqual([]);
  });
});
