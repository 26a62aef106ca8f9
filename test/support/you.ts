import { textOf } from './client.js';

/** Makes a code as a script would. */
export const codeFor = async (player, form?) =>
  /id="code">([^<]+)/.exec((await player.submit('/you/code', form)).body)[1];

/** Sends a form, and returns the page that follows with the notice on it. */
export async function press(player, path, form?) {
  const page = await player.follow(player.submit(path, form));
  const notice = /<p id="done".*?<\/p>/s.exec(page.body)?.[0];
  return { ...page, notice: notice && textOf(notice) };
}

/** The hidden fields of the form on a page that posts to `action`. */
export function fieldsOf({ body }, action) {
  const form = body.split('<form').find((each) => each.includes(`action="${action}"`));
  if (!form) throw new Error(`The page has no form for ${action}`);
  const inputs = form.split('</form>')[0].matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g);
  return Object.fromEntries([...inputs].map(([, name, value]) => [name, value]));
}

/** Loses a game, and returns its id. */
export async function lose(player) {
  await player.start({});
  await player.move();
  return (await player.act('resign')).board.id;
}

export const gamesOf = async (player) =>
  JSON.parse((await player.get('/you/data')).body)
    .games.map(({ id }) => id)
    .sort();
