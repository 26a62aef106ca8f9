import { createReadStream } from 'node:fs';
import { Presets, SingleBar } from 'cli-progress';
import { accuracy } from '../coach/accuracy.ts';
import { type Findings, findingsOf } from '../coach/findings.ts';
import { keyMoments } from '../coach/moments.ts';
import { gameById } from '../games/games.ts';
import { OperatorError } from '../operator.ts';
import { decodeRecord, encodingOf } from '../records/decode.ts';
import { type ReadGame, readEach } from '../records/read.ts';
import { RECORD_LIMITS, recordTooLarge, tagOf } from '../records/record.ts';
import { recordLines } from '../records/write.ts';
import { among, InputError } from '../rules/errors.ts';
import { SIDE_IDS, SIDE_NAMES, SIDES, type Side, sideFromId } from '../rules/position.ts';
import { reviewAtOnce } from '../services/reviews/at-once.ts';
import { type Naming, sidesNaming } from '../web/board/naming.ts';
import { tellFault } from '../web/board/reasons.ts';
import { annotated } from '../web/study/annotations.ts';
import { tellStory } from '../web/study/story.ts';
import { LANGUAGES } from '../words/languages.ts';
import { VOCABULARY } from '../words/vocabulary.ts';
import { ENGLISH, type Words } from '../words/words.ts';
import { millisecondsOf, tablesFor } from './engine.ts';
import { print } from './output.ts';
import type { Settings } from './settings.ts';

export type ReviewFlags = Readonly<
  Partial<Record<'game' | 'lang' | 'side' | 'encoding' | 'time', string> & { json: boolean }>
>;

const UNREADABLE: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'that is a folder. Name the files in it instead',
  EACCES: 'this user may not read it',
};

/** It reads one byte past the limit at most, so a huge file is refused at once. */
async function bytesOf(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
    size += chunk.length;
    if (size > RECORD_LIMITS.bytes) throw recordTooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function namingFor(words: Words, { match, notes }: ReadGame): Naming {
  const naming = sidesNaming(words, match.game);
  return {
    ...naming,
    names: SIDES.map((side) => tagOf(notes, SIDE_NAMES[side]) ?? naming.names[side]),
  };
}

function asJson(naming: Naming, findings: Findings): string {
  const { match, sides, analyses, moments } = findings;
  const figure = (side: Side): number => accuracy(side, match.moves, analyses) ?? 100;
  return JSON.stringify({
    moves: match.letters,
    story: tellStory(naming, findings),
    accuracy: Object.fromEntries(sides.map((side) => [SIDE_IDS[side], figure(side)])),
    moments: moments.map((moment) => {
      const { ply, judged, reason } = moment;
      return {
        ...{ ply, pit: match.moves[ply].pit, best: judged.bestPit },
        ...{ cost: judged.cost, exact: judged.exact, grade: judged.grade },
        ...{ idea: reason.idea, text: tellFault(naming, match.game, moment) },
        ...{ played: reason.played, better: reason.better },
      };
    }),
  });
}

function asRecord(naming: Naming, findings: Findings, game: ReadGame): string {
  const notes = { ...game.notes, tree: annotated(naming, findings, game.notes.tree) };
  return [...recordLines({ ...game, notes })].join('');
}

/** Reviews each game of each file. A bad one is named and the rest go on. Returns the exit code. */
export async function review(
  flags: ReviewFlags,
  files: string[],
  settings: Settings,
): Promise<number> {
  const words = LANGUAGES[among('--lang', flags.lang ?? 'en', Object.keys(LANGUAGES))];
  const sides = flags.side ? [sideFromId(among('--side', flags.side, SIDE_IDS))] : SIDES;
  const chosen = flags.game === undefined ? undefined : gameById(flags.game);
  const encoding = encodingOf(flags.encoding);
  const ms = millisecondsOf(flags.time ?? '200');
  if (ms === 0) throw new OperatorError('--time must be at least 1 for a review');
  const tableFor = tablesFor(settings);
  const bar = new SingleBar(
    { format: '{name} {bar} {percentage}%, {eta_formatted} left', clearOnComplete: true },
    Presets.shades_classic,
  );
  let exitCode = 0;

  function reviewed(game: ReadGame, name: string): string {
    const { match } = game;
    const table = tableFor(match.setup);
    bar.start(1, 0, { name });
    const analyses = reviewAtOnce(match, sides, table, ms, (part) => bar.update(part));
    bar.stop();
    const found = findingsOf(match, sides, analyses, false, game);
    const moments = sides.flatMap((side) => keyMoments({ ...found, sides: [side] }));
    const findings = { ...found, moments: moments.sort((a, b) => a.ply - b.ply) };
    return (flags.json ? asJson : asRecord)(namingFor(words, game), findings, game);
  }

  for (const file of files.length > 0 ? files : ['-']) {
    const name = file === '-' ? 'standard input' : file;
    const refuse = (error: Error): void => {
      const { code = '' } = error as NodeJS.ErrnoException;
      const cause =
        error instanceof InputError
          ? ENGLISH.tell(error.fact)
          : (UNREADABLE[code] ?? error.message);
      console.error(`mancala: ${name}: ${cause}`);
      exitCode = 1;
    };
    try {
      const text = decodeRecord(await bytesOf(file), encoding);
      for (const game of readEach(text, chosen, { vocabulary: VOCABULARY })) {
        if (game instanceof InputError) refuse(game);
        else await print(reviewed(game, `${name}:${game.line}`));
      }
    } catch (error) {
      if (!(error instanceof InputError || (error instanceof Error && 'syscall' in error)))
        throw error;
      refuse(error);
    }
  }
  return exitCode;
}
