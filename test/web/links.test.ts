import { expect, test } from 'vitest';
import { openSite } from '../support/site.ts';

const metaOf = ({ body }, name) => new RegExp(`="${name}" content="([^"]+)"`).exec(body)[1];

test('a pasted link shows a picture, and each page has a description of its own', async () => {
  const { player } = await openSite({ basePath: '/m' });
  const paths = [
    '/',
    '/?game=oware',
    '/help',
    '/help/oware',
    '/learn',
    '/learn/oware',
    '/tutorial/oware',
    '/learn/oware/drill?set=1',
    '/learn/oware/worksheet?set=1',
    '/puzzles/eda84d77',
    '/analysis',
    '/analysis?edit=on',
    '/games',
    '/import',
    '/you',
  ];
  const descriptions = new Set();
  for (const path of paths) {
    const page = await player.get(`/m${path}`, { host: 'club.test' });
    descriptions.add(metaOf(page, 'og:description'));
    expect(metaOf(page, 'description')).toBe(metaOf(page, 'og:description'));
    const picture = new URL(metaOf(page, 'og:image'));
    expect([picture.origin, (await player.get(picture.pathname)).headers['content-type']]).toEqual([
      'http://club.test',
      'image/jpeg',
    ]);
  }
  expect(descriptions.size).toBe(paths.length);
});
