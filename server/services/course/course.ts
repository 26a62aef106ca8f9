import type { Verdict } from '../../exercises/attempt.ts';
import type { Ending } from '../../exercises/course/ending.ts';
import type { LessonExercise } from '../../exercises/course/exercise.ts';
import { type PathStep, pathOf } from '../../exercises/course/syllabus.ts';
import type { Game, GameId } from '../../rules/game.ts';
import { saveIfPossible } from '../../store/database.ts';
import { idOf, type Visitor } from '../players/visitor.ts';
import type { Practice } from '../practice/practice.ts';
import { Service } from '../service.ts';
import { endingsOf, exercisesOf } from './shipped.ts';

/** Where a player stands on one game's path. */
export interface PathPosition {
  readonly done: ReadonlySet<PathStep>;
  /** Absent once all is done. */
  readonly next: PathStep | undefined;
  /** The page of `next` at which it was left, unless that is the first. */
  readonly page: number | undefined;
  readonly endingsDone: number;
}

/** Of a lesson's six questions and any practice that was answered, how many were right when they were last counted. */
export interface LessonScore {
  readonly right: number;
  readonly total: number;
}

/** Most of a lesson's six questions. */
export const RIGHT_TO_PASS = 4;

/** What a player has done of the course, and what comes next. */
export class Course extends Service<{ practice: Practice }> {
  /**
   * Next is the unfinished step that was left last, or else the first. Someone who has finished a game,
   * or a later step, is not sent back to the tutorial.
   */
  pathPosition(visitor: Visitor, game: Game): PathPosition {
    const ticks = this.store.ticks.of(idOf(visitor), game.id);
    const endingsDone = endingsOf(game).filter(({ id }) => ticks.includes(id)).length;
    const isDone = (step: PathStep): boolean =>
      step === 'endings' ? endingsDone === endingsOf(game).length : ticks.includes(step);
    const knowsRules = ticks.length > 0 || this.store.tallies.hasFinished(idOf(visitor), game.id);
    const open = pathOf(game).filter(
      (step) => !isDone(step) && !(step === 'tutorial' && knowsRules),
    );
    const left = this.store.bookmarks
      .all(idOf(visitor))
      .find((each) => each.game === game.id && open.includes(each.step as PathStep));
    return {
      done: new Set(pathOf(game).filter(isDone)),
      next: open.find((step) => !left || step === left.step),
      page: left && left.page > 1 ? left.page : undefined,
      endingsDone,
    };
  }

  /** Nothing, until one of its questions has been answered. */
  scoreOf(visitor: Visitor, game: Game, step: PathStep): LessonScore | undefined {
    const answers = exercisesOf(game)
      .filter(({ lesson, role }) => lesson === step && role !== 'example')
      .map(({ id, role }) => ({ role, answer: this.store.practice.of(idOf(visitor), id) }))
      .filter(({ role, answer }) => answer || role !== 'practice');
    if (!answers.some(({ answer }) => answer)) return undefined;
    return { right: answers.filter(({ answer }) => answer?.streak).length, total: answers.length };
  }

  /** The game whose course was taken last. */
  taken(visitor: Visitor | undefined): GameId | undefined {
    return visitor?.player && this.store.bookmarks.all(visitor.player.id)[0]?.game;
  }

  /** Notes where a player is. A storage fault is ignored, so that the course can still be read. */
  bookmark({ player, isProbe }: Visitor, game: Game, step: PathStep, page = 1): void {
    if (!player || isProbe) return;
    const bookmark = { game: game.id, step, page, time: Date.now() };
    saveIfPossible(() => this.store.bookmarks.save(player.id, bookmark));
  }

  tick(visitor: Visitor, game: Game, step: string): void {
    this.store.transaction(() =>
      this.store.ticks.add(this.players.enrolForGood(visitor).id, game.id, step),
    );
  }

  /** A lesson is done once its exception has been met, and enough of its questions are right. */
  noteLesson(visitor: Visitor, { id, game, lesson }: LessonExercise, verdict: Verdict): void {
    const { practice } = this.uses;
    this.store.transaction(() => {
      practice.note(visitor, id, verdict === 'solved');
      const met = exercisesOf(game).some(
        (each) =>
          each.lesson === lesson &&
          each.role === 'exception' &&
          practice.isAnswered(visitor, each.id),
      );
      const right = this.scoreOf(visitor, game, lesson)?.right ?? 0;
      if (met && right >= RIGHT_TO_PASS) this.tick(visitor, game, lesson);
    });
  }

  /** The first after `after` that the player has not answered. With none left, simply the one after it. */
  nextPractice(
    visitor: Visitor,
    pool: readonly LessonExercise[],
    after?: LessonExercise,
  ): LessonExercise {
    const from = after ? pool.indexOf(after) + 1 : 0;
    const order = [...pool.slice(from), ...pool.slice(0, from)];
    return (
      order.find(({ id }) => id !== after?.id && !this.uses.practice.isAnswered(visitor, id)) ??
      order[0]
    );
  }

  /** The one after the largest that the player has done, or at the end, the first that they left out. */
  nextEnding(visitor: Visitor, game: Game): Ending {
    const [ticks, all] = [this.store.ticks.of(idOf(visitor), game.id), endingsOf(game)];
    const isDone = ({ id }: Ending): boolean => ticks.includes(id);
    return all[all.findLastIndex(isDone) + 1] ?? all.find((each) => !isDone(each)) ?? all[0];
  }

  noteEnding(visitor: Visitor, { id, game }: Ending, verdict: Verdict): void {
    this.store.transaction(() => {
      this.uses.practice.note(visitor, id, verdict === 'solved');
      if (verdict === 'solved') this.tick(visitor, game, id);
    });
  }
}
