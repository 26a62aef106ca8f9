import { readFileSync } from 'node:fs';
import { packagePath } from '../../paths.ts';

/** The icons in use, by their names in Lucide. `npm run build` copies their drawings into one file. */
// biome-ignore format: a list
export const ICONS = [
  'award', 'ban', 'battery-low', 'book-open', 'calculator', 'calendar', 'chart-line', 'check',
  'chevron-left', 'chevron-right', 'chevrons-left', 'chevrons-right', 'circle-help', 'clock',
  'cpu', 'crosshair', 'divide', 'download', 'droplets', 'ellipsis', 'expand', 'eye', 'flag', 'flame',
  'footprints', 'gem', 'graduation-cap', 'hand', 'hourglass', 'key-round', 'languages',
  'lightbulb', 'link', 'log-in', 'log-out', 'menu', 'message-square', 'mountain',
  'pencil', 'piggy-bank', 'play', 'plus', 'presentation', 'printer', 'puzzle', 'repeat', 'search',
  'settings-2', 'share-2', 'shield', 'shrink', 'sprout', 'star', 'table', 'trending-down',
  'trophy', 'undo-2', 'upload', 'user', 'users', 'utensils', 'x',
] as const;
export type Icon = (typeof ICONS)[number];

export const ICON_FILE = packagePath('dist/icons.json');
let drawings: Record<Icon, string> | undefined;

/**
 * An icon is written into the page, since the content security policy lets no `<use>` fetch a sprite.
 * Words always stand beside it, so a screen reader is not told of it.
 */
export function icon(name: Icon): string {
  drawings ??= JSON.parse(readFileSync(ICON_FILE, 'utf8')) as Record<Icon, string>;
  return `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${drawings[name]}</svg>`;
}
