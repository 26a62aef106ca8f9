import { bestemshe } from './bestemshe.ts';
import { congkak } from './congkak.ts';
import { crossWari } from './cross-wari.ts';
import { kalah } from './kalah.ts';
import { mangala } from './mangala.ts';
import { ouri } from './ouri.ts';
import { oware } from './oware.ts';
import { toguzKumalak } from './toguz-kumalak.ts';
import { vaiLungThlan } from './vai-lung-thlan.ts';

/** Every game by its id, in the order that pages show them. */
export const BY_ID = {
  kalah,
  oware,
  'cross-wari': crossWari,
  'vai-lung-thlan': vaiLungThlan,
  'toguz-kumalak': toguzKumalak,
  mangala,
  bestemshe,
  ouri,
  congkak,
};

declare module '../rules/game.ts' {
  interface Games extends Record<keyof typeof BY_ID, true> {}
}
