/** Options apply at once in this tab, and in the browser's other tabs as soon as they are saved. */
import { byId } from './page.ts';

type Option = readonly [name: string, value: string];

const buttons = (selector: string): HTMLButtonElement[] => [
  ...document.querySelectorAll<HTMLButtonElement>(`#options ${selector}`),
];

/** True if that was a change. */
function show([name, value]: Option): boolean {
  const [before] = buttons(`[name=${name}][aria-pressed=true]`);
  for (const button of buttons(`[name=${name}]`))
    button.setAttribute('aria-pressed', String(button.value === value));
  document.body.dataset[name] = value;
  return before.value !== value;
}

const optionOf = ({ name, value }: HTMLButtonElement): Option => [name, value];

export function handleOptions(): void {
  const form = byId('options') as HTMLFormElement;
  // Several sites may share a host.
  const tabs = new BroadcastChannel(new URL(form.action).pathname);
  form.addEventListener('submit', (event) => show(optionOf(event.submitter as HTMLButtonElement)));
  form.addEventListener('htmx:after:request', (event) => {
    const { request, response } = (event as CustomEvent).detail.ctx;
    if (response.headers.has('hx-trigger')) tabs.postMessage([optionOf(request.submitter)]);
  });
  tabs.onmessage = ({ data }: MessageEvent<Option[]>) => {
    if (data.filter(show).length > 0) document.body.dispatchEvent(new Event('options-saved'));
  };
  // A page that has just come knows best what is saved.
  tabs.postMessage(buttons('[aria-pressed=true]').map(optionOf));
}
