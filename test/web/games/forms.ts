import { textOf } from '../../support/client.js';

const SIGNS = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'" };
const unescaped = (html) => html.replace(/&(amp|lt|gt|quot|#39);/g, (_, name) => SIGNS[name]);
const attribute = (tag, name) => unescaped(new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1] ?? '');
const fieldOf = (tag) => [attribute(tag, 'name'), attribute(tag, 'value')];

/** Each button of a page, with its form's address and all that pressing it sends. */
export const buttonsOf = ({ body }) =>
  [...body.matchAll(/<form[^>]*>.*?<\/form>/gs)].flatMap(([form]) => {
    const inputs = (form.match(/<input[^>]*>/g) ?? []).filter(
      (tag) => !tag.includes('"radio"') || tag.includes('checked'),
    );
    return [...form.matchAll(/(<button[^>]*>)(.*?)<\/button>/gs)].map(([, tag, label]) => ({
      label: textOf(label),
      path: attribute(form, 'action'),
      fields: Object.fromEntries([...inputs, tag].map(fieldOf).filter(([name]) => name)),
    }));
  });

/** Presses the first button with this label, or with this value, after `typing` in its form. */
export function press(player, page, name, typing = {}) {
  const button = buttonsOf(page).find(({ label, fields }) => label === name || fields.put === name);
  if (!button) throw new Error(`No button ${name} in: ${page.text.slice(0, 500)}`);
  return player.submit(button.path, { ...button.fields, ...typing });
}

/** As the import page sends a text. */
export const paste = (player, record, game = 'oware') =>
  player.submit('/import', { record, game, view: 'study', check: 'on' });

/** The moves that the check screen lists. */
export const movesRead = ({ body }) =>
  textOf(/<ol id="moves-read"[^>]*>(.*?)<\/ol>/s.exec(body)[1].replace(/<[^>]*>/g, ' '));

/** What the check screen would save. */
export const formOf = (page) =>
  buttonsOf(page).find(({ label }) => label === 'Save the game')?.fields;

/** The export of the game that an answer leads to, on one line. */
export const exportOf = async (player, { headers }) =>
  (await player.get(headers.location.replace(/study.*/, 'export'))).body.replace(/\s+/g, ' ');
