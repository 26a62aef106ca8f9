import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../server/words/languages.ts';
import { openSite } from '../../support/site.ts';

/** The caption of each rule's picture, in order, by the rule's heading. */
const CAPTIONS = {
  kalah: [
    ['Sow', /^You played pit 5\.$/],
    ['Go again', /go again/],
    ['Capture', /captured 6 seeds/],
    ['All the way round', /captured 5 seeds/],
    ['The end', /A row is empty\. Opponent took 6 leftover seeds\. You win 25–23/],
    ['Avalanche', /lifted and sown on 2 times/],
  ],
  oware: [
    ['Sow', /^You played pit 4\.$/],
    ['All the way round', /^You played pit 4\.$/],
    ['Capture', /captured 7 seeds/],
    ['No grand slam', /is a grand slam/],
    ['Feed them', /^You played pit 5\.$/],
    ['The end', /more than half.*You win 25–18/],
  ],
  'cross-wari': [
    ['Sow', /^You played pit 2\.$/],
    ['All the way round', /^You played pit 4\.$/],
    ['Capture', /captured 5 seeds/],
    ['No grand slam', /is a grand slam/],
    ['Feed them', /^You played pit 1\.$/],
    ['The end', /more than half.*You win 37–30/],
  ],
  'vai-lung-thlan': [
    ['Sow', /^You played pit 4\.$/],
    ['Capture', /captured 3 seeds/],
    ['Passing', /Opponent had no seeds and had to pass/],
    ['The end', /The pits are empty\. You win 31–29/],
  ],
  'toguz-kumalak': [
    ['Sow', /^You played pit 1\.$/],
    ['Capture', /captured 10 seeds/],
    ['The tuzdyk', /is now your tuzdyk/],
    ['No capture', /pit 9 can never be a tuzdyk/],
    ['The end', /more than half.*You win 82–60/],
  ],
};

test('the pictures in each help page show what their rules say', async () => {
  const { player } = await openSite();
  for (const [game, expected] of Object.entries(CAPTIONS)) {
    const { body } = await player.get(`/help/${game}`);
    const found = [...body.matchAll(/<h3>(.*?)<\/h3>.*?<figcaption>(.*?)<\/figcaption>/gs)];
    expect(
      found.map(([, heading, caption]) => [heading, caption]),
      game,
    ).toEqual(expected.map(([heading, caption]) => [heading, expect.stringMatching(caption)]));
  }
});

test('help opens with the goal, names the game as others know it, and makes no player', async () => {
  const { player, rows } = await openSite();
  const textOf = async (path) => (await player.get(path)).text;
  expect(await textOf('/help')).toMatch(
    /Of the 48 seeds, 25 win\..*Your pits have dashed rings.*The rules/,
  );
  expect(await textOf('/help/oware')).toMatch(/Awalé.*only when both rows hold seeds/);
  expect(await textOf('/help/toguz-kumalak')).toMatch(/162 seeds, 82 win.*Togyzqumalaq.*1–9/);
  expect(await textOf('/help')).toContain('Medium looks up to 5 ahead');
  expect(await textOf('/help?capture=avalanche')).toContain('1 move of a turn, Medium 3 and');
  expect(await player.get('/help/chess')).toMatchObject({ status: 404 });
  expect([player.cookie, rows('players')]).toEqual(['', []]);
});

test('what is stored speaks of every table that holds something of a player', async () => {
  const { player, db } = await openSite();
  const told = {
    players: 'Your settings and language',
    sessions: 'one cookie',
    codes: 'private code',
    games: 'its setup, moves and result',
    results: 'wins, losses and draws',
    rungs: 'your rung',
    reviews: 'its review',
    analyses: 'its review',
    notes: 'variations and comments',
    imports: 'when they came',
    imported: 'records that you import',
    tries: 'first try at each puzzle',
    practice: 'the mistakes, exercises and endings that you have practised',
    ticks: 'lessons that you have done',
    bookmarks: 'when and where you left each',
    shares: 'links by which you share them',
    import_names: 'their file’s name',
    tournaments: 'Each tournament that you hold',
    tournament_names: 'players’ names',
    pairings: 'pairings and results',
    dailies: 'solved the daily puzzle',
  };
  const tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  const owned = tables.filter((name) => !/^(site|sqlite_.*)$/.test(name));
  expect(owned.sort()).toEqual(Object.keys(told).sort());
  const stored = (await player.get('/help')).body.split('id="stored"')[1];
  for (const phrase of [...Object.values(told), '10,000 games and 50 MB', 'Earlier backups']) {
    expect(stored).toContain(phrase);
  }
});

const DIRECTIONS = {
  en: /\b(bottom|top|left|right)\b/i,
  pt: /\b(baixo|cima|esquerda|direita)\b/i,
  es: /\b(abajo|arriba|izquierda|derecha)\b/i,
  fr: /\b(bas|haut|gauche|droite)\b/i,
  ru: /нижн|верхн|слева|справа/i,
  kk: /төменгі|жоғарғы|(сол|оң) жақ/i,
  tr: /\b(alt|alttaki|sol|solda)\b|üst|sağda/i,
  id: /\b(bawah|atas|kiri|kanan)\b/i,
};

test.each(Object.keys(DIRECTIONS))(
  'in %s, Help gives the player’s row no direction, since a board may be upright, mirrored or flipped',
  (lang) => {
    const directions = DIRECTIONS[lang];
    const told = Object.entries(LANGUAGES[lang].catalogue).filter(([key]) =>
      /^(help\.row|task\.|play\.pick|refusal\.wrong-row)/.test(key),
    );
    expect(told.length).toBeGreaterThan(20);
    expect(told.filter(([, message]) => directions.test(message))).toEqual([]);
  },
);
