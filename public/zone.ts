const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** The server counts days in UTC until it is told otherwise. */
const told = (): string => /(?:^|; )mancala-zone=([^;]*)/.exec(document.cookie)?.[1] ?? 'UTC';

/** Tells the server this browser's time zone. A page that was made for another zone's day is asked for again. */
export function tellZone(): void {
  const { timeZone = 'UTC' } = Intl.DateTimeFormat().resolvedOptions();
  if (timeZone === told()) return;
  // biome-ignore lint/suspicious/noDocumentCookie: cookieStore needs HTTPS
  document.cookie = `mancala-zone=${timeZone}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  if (timeZone === told() && 'dated' in document.documentElement.dataset) location.reload();
}
