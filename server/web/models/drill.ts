import { count } from '../../play/names.ts';
import { InputError, within } from '../../rules/errors.ts';
import type { Game } from '../../rules/game.ts';
import { landing, ringSize, slotOfPlace } from '../../rules/landing.ts';
import { Match } from '../../rules/match.ts';
import { type Position, SOUTH } from '../../rules/position.ts';
import { pick, seededRandom } from '../../rules/random.ts';
import { makeSetup } from '../../rules/setup.ts';
import { boardView, holesOf } from './board.ts';
import { LESSON_CAST } from './cast.ts';
import { placeName, tellSum } from './sums.ts';

const QUESTIONS = 10;

interface Question {
  readonly position: Position;
  readonly pit: number;
  readonly seeds: number;
  readonly place: number;
}

/** Questions from random games, rising from small counts to laps. A set always gives the same ten. */
export function drillQuestions(game: Game, set: number): Question[] {
  const random = seededRandom(set);
  return Array.from({ length: QUESTIONS }, (_, index) => {
    const wanted = 2 + index * ringSize(game) * 0.14 + random() * 2;
    const candidates: Question[] = [];
    for (let games = 0; games < 3; games++) {
      const match = new Match(makeSetup(game));
      while (!match.over && match.moves.length < 50) {
        const { position } = match;
        const pits = match.legalPits();
        for (const pit of position.turn === SOUTH ? pits : []) {
          const seeds = position.pits[pit - 1];
          candidates.push({ position, pit, seeds, place: landing(game, pit, seeds).place });
        }
        match.play(pick(pits, random));
      }
    }
    const distance = ({ seeds }: Question): number => Math.abs(seeds - wanted);
    const nearest = Math.min(...candidates.map(distance));
    return pick(
      candidates.filter((candidate) => distance(candidate) === nearest),
      random,
    );
  });
}

/** The address carries the whole state: the set, the `earlier` answers, and the `latest` if any. */
export function drillView(
  game: Game,
  set: number,
  earlier: string | undefined,
  latest: string | undefined,
): object {
  const questions = drillQuestions(game, set);
  const toPlace = (name: string, field: string): number => within(name, field, 1, ringSize(game));
  const answers = earlier?.split('-').map((field) => toPlace('answers', field)) ?? [];
  const index = answers.length;
  if (latest) answers.push(toPlace('answer', latest));
  if (answers.length > QUESTIONS) {
    throw new InputError({ code: 'drill.too-many', questions: QUESTIONS });
  }

  const marked = answers.map((answer, asked) => {
    const { pit, seeds, place } = questions[asked];
    return {
      right: answer === place,
      given: placeName(game, answer),
      sum: tellSum(game, pit, seeds),
    };
  });
  const score = marked.filter(({ right }) => right).length;
  const drill = { game, set, answers: answers.join('-'), marked, score, total: QUESTIONS };
  if (index === QUESTIONS) return drill;

  const { position, pit, seeds, place } = questions[index];
  const slotAt = (at: number): number => slotOfPlace(game, position, SOUTH, at);
  const board = boardView(game, position, {
    cast: LESSON_CAST,
    last: latest ? slotAt(place) : undefined,
  });
  const holes = new Map(holesOf(board).map((hole) => [hole.slot, hole]));
  for (let at = 1; at <= ringSize(game); at++) {
    const hole = holes.get(slotAt(at));
    if (!hole) continue;
    if (!latest) hole.field = { name: 'answer', value: at };
    if (at === pit) Object.assign(hole, { classes: `${hole.classes} playable`, badge: 'sow' });
    if (latest && at === answers[index]) hole.badge = at === place ? '✓' : '✗';
  }
  const question = `You sow the ${count(seeds, 'seed')} in your pit ${pit}. Where does the last one land?`;
  return { ...drill, board, question, number: index + 1, verdict: marked[index] };
}
