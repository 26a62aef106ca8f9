import { expect, test } from 'vitest';
import { openSite } from '../../support/site.ts';
import { codeFor, fieldsOf, press } from '../../support/you.ts';

async function begin(player, game) {
  await player.start({ game });
  return (await player.move()).board.id;
}

test.each([false, true])(
  'a code that is used elsewhere leaves each game in hand as it was (merging by hand: %s)',
  async (byHand) => {
    const { player, visitor } = await openSite();
    const [oware, kalah] = [await begin(player, 'oware'), await begin(player, 'kalah')];
    const code = await codeFor(player);
    const phone = visitor();
    const theirs = [];
    for (const game of ['kalah', 'cross-wari', 'oware']) theirs.push(await begin(phone, game));
    if (byHand) await codeFor(phone);
    const page = await press(phone, '/you/recover', { code });
    if (byHand) await phone.submit('/you/merge', fieldsOf(page, '/you/merge'));

    const at = async (path) => (await player.get(path)).board.id;
    expect([await at('/'), await at('/?game=oware')]).toEqual([kalah, oware]);
    expect([await at('/?game=cross-wari'), await at('/')]).toEqual([theirs[1], theirs[1]]);
  },
);
