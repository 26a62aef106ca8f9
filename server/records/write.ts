import { formatMove, moveNumbers } from '../rules/line.ts';
import { formatPosition } from '../rules/notation.ts';
import { SIDE_NAMES, SOUTH } from '../rules/position.ts';
import { openingSeeds, type Setup } from '../rules/setup.ts';
import { nodesAlong } from '../rules/tree.ts';
import { type GameRecord, RESULT, ROSTER, tagOf } from './record.ts';
import { tidy } from './tokens.ts';

const LINE_WIDTH = 80;
const WHOLE_RESULT = new RegExp(`^(?:${RESULT.source})$`);

type Tag = readonly [name: string, value: string | undefined];

function setupTags(setup: Setup): Tag[] {
  const seeds = openingSeeds(setup);
  const usual = seeds !== undefined && setup.start.turn === SOUTH;
  return [
    ['Seeds', seeds === setup.game.defaultSeeds ? undefined : seeds?.toString()],
    ['Capture', setup.rules.capture],
    ['Leftovers', setup.rules.leftovers],
    ['FEN', usual ? undefined : formatPosition(setup.start)],
  ];
}

function moveWords({ match, notes }: GameRecord): string[] {
  const numbers = moveNumbers(match.moves);
  const nodes = nodesAlong(notes.tree, match.letters);
  const comment = (played: number): string[] => {
    const text = tidy((nodes[played]?.comment ?? '').replace(/[{}]/g, ''));
    return text ? `{ ${text} }`.split(' ') : [];
  };
  const words = match.moves.flatMap((move, ply) => {
    const number = `${numbers[ply]}${move.side === SOUTH ? '.' : '...'}`;
    const opens = numbers[ply] !== numbers[ply - 1];
    return [...(opens ? [number] : []), formatMove(match.game, move), ...comment(ply + 1)];
  });
  return [...comment(0), ...words];
}

function wrap(words: readonly string[]): string {
  const lines: string[] = [];
  let line = '';
  for (const word of words) {
    if (line && line.length + 1 + word.length > LINE_WIDTH) {
      lines.push(line);
      line = '';
    }
    line += line ? ` ${word}` : word;
  }
  return [...lines, line].join('\n');
}

/** One game as OGN, laid out as Aualé does it. */
export function writeRecord(record: GameRecord): string {
  const { match, notes, resigned } = record;
  const finished = match.status(resigned) !== 'playing';
  const result = finished ? match.position.stores.join('-') : (tagOf(notes, 'Result') ?? '*');
  const tags: Tag[] = [
    ['Variant', match.game.variant],
    ...ROSTER.map((name): Tag => [name, tagOf(notes, name) ?? '?']),
    ['Result', result],
    ...setupTags(match.setup),
    [
      'Termination',
      resigned === null ? tagOf(notes, 'Termination') : `${SIDE_NAMES[resigned]} resigns`,
    ],
  ];
  const placed = new Set(tags.map(([name]) => name));
  const header = [...tags, ...notes.tags.filter(([name]) => !placed.has(name))].map(
    ([name, value]) =>
      value === undefined ? '' : `[${name} "${tidy(value).replace(/["\\]/g, '\\$&')}"]\n`,
  );
  return `${header.join('')}\n${wrap([...moveWords(record), WHOLE_RESULT.test(result) ? result : '*'])}\n`;
}
