import type { FastifyReply } from 'fastify';
import { isFault } from '../../coach/grades.ts';
import { other } from '../../rules/position.ts';
import type { SavedGame } from '../../services/games/saved-game.ts';
import type { Reviewed } from '../../services/reviews/reviews.ts';
import { bottomOf, namingOf } from '../board/naming.ts';
import { explorerView } from '../explorer/panel.ts';
import { type Cursor, type CursorQuery, readCursor, visit } from './cursor.ts';
import { explorerTabs } from './explorer-tabs.ts';
import { guidedReview } from './guided-review.ts';
import { showReport } from './report.ts';
import { type RefusedEdit, savedPage } from './saved.ts';
import { engineOn, showStudy } from './show.ts';
import { linkTo, type StudyBoard } from './study-board.ts';

/** Drops an unsaved line, and the review's note about it, once the cursor has left that line. */
function tidied(cursor: Cursor, gameLine: string): Cursor {
  const { path, why = Infinity } = cursor;
  const lines = cursor.lines.filter((line) => line.startsWith(path)).slice(-1);
  const explaining =
    why < gameLine.length &&
    path.startsWith(gameLine.slice(0, why)) &&
    (path.length === why || lines.length > 0);
  return { ...cursor, lines, why: explaining ? why : undefined };
}

/**
 * True if a link from the first look is followed after the full review has ended. The full review may
 * have other moments, so it starts again, unless the link is to the answer at a move that is still a fault.
 */
function isOvertaken({ first, why, answer }: Cursor, story: boolean, findings?: Reviewed): boolean {
  if (!first || findings?.state !== 'complete') return false;
  if (why === undefined) return story;
  const judged = findings.judged[why];
  return !(answer && judged && isFault(judged));
}

/** The study board of a player's game. With no `at` it stands at the end, or gives way to the review's report. */
export async function showSaved(
  reply: FastifyReply,
  game: SavedGame,
  query: CursorQuery & { readonly write?: 'on'; readonly done?: 'on' },
  refusal?: RefusedEdit,
): Promise<FastifyReply> {
  const { request } = reply;
  const { reviews, studies } = reply.server.services;
  const { stored } = game;
  const saved = studies.of(stored);
  const findings = reviews.of(game);
  const asked = tidied(readCursor(saved, query, saved.line), saved.line);
  const overtaken = isOvertaken(asked, !query.at, findings);
  const story = overtaken || !query.at;
  const cursor = overtaken
    ? readCursor(saved, { flip: query.flip }, saved.line)
    : { ...asked, first: asked.first || findings?.firstLook };
  const { shown, match } = visit(saved, game.match, cursor);
  const helps = cursor.engine || (cursor.explore !== undefined && stored.opponent !== 'human');
  const engineCostsClimb = helps && studies.engineCostsClimb(stored);
  const engine = cursor.engine && !engineCostsClimb;
  if (helps && !engineCostsClimb) studies.noteEngine(request.visitor, stored);
  const analysed = saved.line.startsWith(cursor.path)
    ? findings?.analyses[cursor.path.length]
    : undefined;
  const board: StudyBoard = {
    naming: namingOf(request.words, stored, findings?.side),
    study: shown,
    cursor,
    match,
    bottom: cursor.flip ? other(bottomOf(stored)) : bottomOf(stored),
    page: `/games/${stored.id}/study`,
    fixed: {},
    analysis: engine
      ? (analysed ?? (await engineOn(request, match, Boolean(query.analyse))))
      : undefined,
    sow: overtaken ? 0 : Number(query.sow ?? 0),
  };
  const address = story ? `/games/${stored.id}/review` : linkTo(board, {});
  const wanted = { findings, story, overtaken, address };
  if (story && (findings?.state === 'complete' || findings?.state === 'running'))
    return showReport(reply, board, findings, wanted, Boolean(query.done));
  const options = { story, engineCostsClimb, refusal };
  const { page, parts } = savedPage(board, stored, saved, options);
  const review = guidedReview(board, stored, wanted);
  const tabs = review.guide ? undefined : explorerTabs(board);
  const explorer = engineCostsClimb ? undefined : await explorerView(request, board);
  const writing = Boolean(query.write);
  return showStudy(reply, board, page, { ...parts, review, tabs, explorer }, { address, writing });
}
