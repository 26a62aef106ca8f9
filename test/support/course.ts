import { textOf } from './client.js';

const attribute = (tag, name) => textOf(new RegExp(`[\\s"]${name}="([^"]*)"`).exec(tag)?.[1] ?? '');

const named = (id) => new RegExp(`[\\s"]id="${id}"`);

const hiddenIn = (form) =>
  Object.fromEntries(
    [...form.matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g)].map(([, name, value]) => [
      name,
      value,
    ]),
  );

function send(player, form, more = {}) {
  const [action, fields] = [attribute(form, 'action'), { ...hiddenIn(form), ...more }];
  return player.follow(
    attribute(form, 'method') === 'post'
      ? player.submit(action, fields)
      : player.get(`${action}?${new URLSearchParams(fields)}`),
  );
}

const formsOf = ({ body }) =>
  body
    .split('<form')
    .slice(1)
    .map((form) => form.split('</form>')[0]);

export const has = ({ body }, id) => named(id).test(body);

/** Follows a link, or presses a button, as a browser with no JavaScript would. */
export function pressOn(player, page, id) {
  const link = page.body.match(/<a [^>]*>/g).find((tag) => named(id).test(tag));
  if (link) return player.follow(player.get(attribute(link, 'href')));
  const form = formsOf(page).find((each) => named(id).test(each));
  if (!form) throw new Error(`The page has no #${id}: ${page.text.slice(-300)}`);
  const button = form.match(/<button[^>]*>/g).find((tag) => named(id).test(tag));
  const name = attribute(button, 'name');
  return send(player, form, name ? { [name]: attribute(button, 'value') } : {});
}

export const playOn = (player, page, pit) =>
  send(
    player,
    formsOf(page).find((form) => form.startsWith(' class="table"')),
    { pit },
  );

export const dataOn = ({ body }, name) => attribute(body, `data-${name}`);
