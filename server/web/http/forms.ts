import { GAMES } from '../../games/games.ts';
import type { Game, GameId } from '../../rules/game.ts';
import type { Words } from '../../words/words.ts';
import type { Icon } from './icons.ts';

/** A field that is undefined is left out. */
export type Fields = Readonly<Record<string, string | number | undefined>>;

/** A link, or with `post` a button that sends those fields. */
export interface Action {
  readonly id: string;
  readonly label: string;
  readonly path: string;
  readonly post?: Fields;
  /** Its answer takes the place of `#board`, where there is JavaScript. */
  readonly swaps?: boolean;
  /** Its page takes this one's place in the history, where there is JavaScript, so Back cannot return. */
  readonly replaces?: boolean;
  readonly classes?: string;
  /** Stands before the label. With the class `step`, the label is only spoken. */
  readonly icon?: Icon;
  /** Shown in place of the label, which is then only spoken. */
  readonly glyph?: string;
  /** The key that presses it, as `KeyboardEvent.key` in lower case. */
  readonly key?: string;
  /** Why it does nothing now. */
  readonly why?: string;
  /** Said while its answer is slow to come. */
  readonly waiting?: string;
}

/** A group of radio buttons. */
export interface Choice {
  readonly name: string;
  readonly legend: string;
  readonly chosen: string;
  readonly options: readonly {
    readonly value: string;
    readonly label: string;
    /** The path of a small picture. */
    readonly picture?: string;
  }[];
}

export interface Link {
  readonly label: string;
  readonly path: string;
}

/** A row of a list, which leads somewhere. */
export interface Item extends Link {
  readonly id?: string;
  readonly icon: Icon;
  readonly detail?: string;
  readonly done?: boolean;
}

export interface Tab extends Link {
  readonly current: boolean;
}

export function pathWith(path: string, fields: Fields): string {
  const given = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined || value === '' ? [] : [[name, String(value)] as [string, string]],
  );
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export const choice = <V extends string | number>(
  name: string,
  legend: string,
  chosen: V | string,
  values: readonly V[],
  label: (value: V) => string,
): Choice => ({
  name,
  legend,
  chosen: String(chosen),
  options: values.map((value) => ({ value: String(value), label: label(value) })),
});

/** A tab for each game, or for each that has some `content`. */
export const gameTabs = (
  { t }: Words,
  current: GameId | undefined,
  pathOf: (game: GameId) => string,
  has: (game: Game) => unknown = () => true,
): Tab[] =>
  GAMES.filter(has).map(({ id }) => ({
    label: t(`game.${id}`),
    path: pathOf(id),
    current: id === current,
  }));
