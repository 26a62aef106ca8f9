/* The import page's own script. Everything there also works without it. */

/** A longer text is never shown to be checked, and may be slow to send. */
const LONGEST_TYPED = 100_000;

/**
 * A typed text goes as an ordinary form, so that what it leads to is a page of its own and Back
 * returns to the text. A file stays with htmx, which shows its progress.
 */
function onSubmit(event: SubmitEvent): void {
  const form = event.target as HTMLFormElement;
  if (form.id === 'check' || !form.closest('#import-form')) return;
  const fields = new FormData(form);
  const [file, record] = [fields.get('file'), fields.get('record')];
  const typed = typeof record === 'string' && record.length <= LONGEST_TYPED && record.trim();
  if (typed && !(file instanceof File && file.name)) event.stopPropagation();
}

/** Puts a piece in its field, without asking the server. */
function onClick(event: MouseEvent): void {
  const piece = (event.target as Element).closest('.pieces button');
  const field = piece?.closest('[role=group]')?.querySelector('input');
  if (!piece || !field) return;
  event.preventDefault();
  field.value = piece.textContent ?? '';
  onFilled();
}

const checkForm = (): HTMLFormElement | null => document.querySelector('form#check');

/** Each side's win is offered under the name that its field has now. */
function nameResults(form: HTMLFormElement): void {
  for (const side of ['south', 'north']) {
    const typed = form.querySelector<HTMLInputElement>(`#${side}`)?.value.trim();
    const name = typed || form.querySelector(`#label-${side}`)?.textContent;
    const label = form.querySelector(`[name=result][value=${side}]`)?.nextSibling;
    if (label && name) label.textContent = form.dataset.won?.replace('%', () => name) ?? '';
  }
}

function onFilled(): void {
  const form = checkForm();
  if (form) nameResults(form);
}

/** The mark lies on a copy of the text behind the field, which gives the field its height. */
function onInput({ target }: Event): void {
  if (!(target instanceof HTMLTextAreaElement)) return;
  document.getElementById('marked')?.replaceChildren(`${target.value} `);
}

function showMark(): void {
  const mark = document.querySelector<HTMLElement>('#marked mark');
  const sheet = mark?.closest('.sheet-of-text');
  if (mark && sheet) sheet.scrollTop = mark.offsetTop - sheet.clientHeight / 2;
}

document.addEventListener('submit', onSubmit, true);
document.addEventListener('click', onClick);
document.addEventListener('input', onInput);
document.addEventListener('htmx:after:swap', showMark);
document.addEventListener('input', onFilled);
window.addEventListener('pageshow', onFilled);
showMark();
