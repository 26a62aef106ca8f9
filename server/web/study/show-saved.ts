import type { FastifyReply } from 'fastify';
import type { SavedGame } from '../../play/saved-game.ts';
import { other } from '../../rules/position.ts';
import { bottomOf, castOf } from '../board/cast.ts';
import { type Desk, linkTo } from './desk.ts';
import { findingsOf } from './review.ts';
import { type SavedOptions, savedSource } from './saved.ts';
import { engineOn, showStudy } from './show.ts';
import { readSpot, type Spot, type SpotQuery, visit } from './spot.ts';

/** A line that is only shown, and the lesson that it belongs to, last as long as the spot is on it. */
function tidied(spot: Spot, gameLine: string): Spot {
  const { path, why = Infinity } = spot;
  const lines = spot.lines.filter((line) => line.startsWith(path)).slice(-1);
  const explaining =
    why < gameLine.length &&
    path.startsWith(gameLine.slice(0, why)) &&
    (path.length === why || lines.length > 0);
  return { ...spot, lines, why: explaining ? why : undefined };
}

/** The study board of a player's game. With no `at` it follows the review, to its first key moment. */
export async function showSaved(
  reply: FastifyReply,
  game: SavedGame,
  query: SpotQuery & { readonly write?: 'on' },
  refusal?: SavedOptions['refusal'],
): Promise<FastifyReply> {
  const { request } = reply;
  const { reviews, studies } = reply.server.play;
  const { stored } = game;
  const saved = studies.of(stored);
  const findings = findingsOf(game, reviews.of(stored));
  const first = findings?.moments[0]?.ply;
  const asked = readSpot(saved, query, saved.line.slice(0, first));
  const spot = tidied(query.at ? asked : { ...asked, why: first }, saved.line);
  const { shown, match } = visit(saved, spot);
  const engineCostsClimb = spot.engine && studies.engineCostsClimb(stored);
  const engine = spot.engine && !engineCostsClimb;
  if (engine) studies.noteEngine(request.visitor, stored);
  const reviewed = saved.line.startsWith(spot.path)
    ? findings?.review.analyses[spot.path.length]
    : undefined;
  const desk: Desk = {
    cast: castOf(request.words, stored),
    study: shown,
    spot,
    match,
    bottom: spot.flip ? other(bottomOf(stored)) : bottomOf(stored),
    page: `/games/${stored.id}/study`,
    fixed: {},
    analysis: engine
      ? (reviewed ?? (await engineOn(request, match, Boolean(query.analyse))))
      : undefined,
    sow: Number(query.sow ?? 0),
  };
  const address = query.at ? linkTo(desk, {}) : `/games/${stored.id}/review`;
  return showStudy(
    reply,
    desk,
    savedSource(desk, game, saved, { findings, address, engineCostsClimb, refusal }),
    address,
    Boolean(query.write),
  );
}
