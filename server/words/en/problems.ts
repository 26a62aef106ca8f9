/** Requests that are refused or fail. */
// biome-ignore format: a table
export const problems = {
  'field.missing': '{field} is missing.',
  'field.repeated': '{field} is given more than once.',
  'field.not-whole': '{field} must be a whole number.',
  'field.malformed': '{field} is malformed.',
  'import.missing': 'record is missing. Paste a record or choose a file.',
  'import.both': 'record and file are both given. Clear the text to import the file.',
  'import.cut-off': 'file did not arrive whole. Send it again.',
  'quota.games': 'That would take you past {most, number} games, by {over, number}. Delete some first.',
  'code.unknown': 'That code is not known here. Check it, or use a newer one.',
  'drill.too-many': 'answer is one more than the {questions} questions.',
} as const;
