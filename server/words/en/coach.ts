/*
 * The coach's words. An idea has a `name`, `advice`, and two sentences: `played` says what is wrong with
 * one pit and gives no answer away, and `better` says what the other does.
 * `played`, `better` and `by` are values of 'coach.pits'. `you` and `name` are the side that is not to
 * move, and `yours` and `mover` the side that is. `instead` is the count in the other line: for an idea of
 * one turn, the most that any play gets. What holds only along the best lines says "with good play".
 */
// biome-ignore format: a table
export const coach = {
  'coach.pits': '{count, plural, one {pit} other {pits}} {pits}',
  'coach.matters': 'matters here',
  'coach.at-stake': 'seeds at stake',

  'coach.capture.name': 'Seeing a capture',
  'coach.capture.advice': 'Count where each of your pits would end, and look for the biggest capture.',
  'coach.capture.played': 'Pit {pit} passes up {instead, plural, =0 {a capture} other {a bigger capture}}.',
  'coach.capture.better': 'Playing {better} captures {seeds, plural, other {# seeds}}.',

  'coach.guard.name': 'Guarding your pits',
  'coach.guard.advice': 'Before you move, look at what the other side could capture next.',
  'coach.guard.played': 'After {played}, {you, select, true {you} other {{name}}} can capture {seeds, plural, other {# seeds}} with {by}.',
  'coach.guard.better': 'Playing {better} {how, select, moves {moves seeds out of danger} attacker {changes the count in the attacking pit} target {changes the count in the pit under attack} other {is safer}}, and leaves {instead, plural, =0 {nothing} other {at most #}} to capture.',

  'coach.attack.name': 'Preparing an attack',
  'coach.attack.advice': 'Pick a pit to capture, and get a pit of yours ready to reach it.',
  'coach.attack.played': 'Pit {pit} misses a chance to set up {instead, plural, =0 {a capture} other {a bigger capture}}.',
  'coach.attack.better': 'Playing {better} prepares an attack{how, select, refilled {} other { from {by}}}. With good play, that captures {seeds, plural, other {# seeds}} within {turns, plural, other {# turns}}.',

  'coach.trap.name': 'Seeing an attack coming',
  'coach.trap.advice': 'Watch which pits the other side is getting ready, and where they will land.',
  'coach.trap.played': 'After {played}, {you, select, true {you} other {{name}}} can build an attack from {by}. With good play, that captures {seeds, plural, other {# seeds}} within {turns, plural, other {# turns}}.',
  'coach.trap.better': 'Playing {better} {how, select, despite {is better, even though {you, select, true {you} other {{name}}} can then capture {instead} at once} other {{instead, plural, =0 {defends against it} other {defends better, and good play then gives up only #}}}}.',

  'coach.extra-move.name': 'Using extra moves',
  'coach.extra-move.advice': 'Look for pits that end in your store, and plan their order before you play one.',
  'coach.extra-move.played': 'Starting with pit {pit} wastes extra moves{instead, plural, =0 {} other {, and adds at most # to the store}}.',
  'coach.extra-move.better': 'Playing {better}, in that order, stores {seeds, plural, other {# seeds}}.',

  'coach.spoil.name': 'Spoiling extra moves',
  'coach.spoil.advice': 'Check which of the other side’s pits would end in its store after your move.',
  'coach.spoil.played': 'After {played}, {you, select, true {you} other {{name}}} can use extra moves to store {seeds, plural, other {# seeds}}, with {by}.',
  'coach.spoil.better': 'Playing {better} {instead, plural, =0 {prevents that} other {holds that to #}}.',

  'coach.prepare.name': 'Setting up extra moves',
  'coach.prepare.advice': 'Leave your pits with counts that will end in your store.',
  'coach.prepare.played': 'Pit {pit} spoils extra moves to come.',
  'coach.prepare.better': 'Playing {better} sets up extra moves for later. With good play, {seeds, plural, other {# seeds}} drop into the store over {turns, plural, other {# turns}}.',

  'coach.run-dry.name': 'Not running dry',
  'coach.run-dry.advice': 'When the other row is full, play small moves that keep seeds in yours.',
  'coach.run-dry.played': 'After {played}, {yours, select, true {your} other {{mover}’s}} row runs dry first even with good play, so {you, select, true {you keep} other {{name} keeps}} the last {seeds, plural, other {# seeds}}.',
  'coach.run-dry.better': 'Playing {better} {how, select, longer {keeps the row going for longer, and } other {}}leaves {you, select, true {you} other {{name}}} {instead, plural, =0 {none} other {only #}} at the end.',

  'coach.outlast.name': 'Outlasting the other row',
  'coach.outlast.advice': 'Keep your seeds out of the other row, so that it runs dry first.',
  'coach.outlast.played': 'Pit {pit} lets go of seeds that could be kept to the end.',
  'coach.outlast.better': 'Playing {better} lets the other row run dry first. With good play, that keeps the last {seeds, plural, other {# seeds}}.',
  'coach.empty-first.name': 'Emptying your row first',
  'coach.empty-first.advice': 'Whoever empties their own row takes the rest, so near the end count who can run out first.',
  'coach.empty-first.played': '{how, select, theirs {After {played}, the other row empties first even with good play, so {you, select, true {you take} other {{name} takes}} the last {seeds, plural, other {# seeds}}} other {Pit {pit} lets go of the chance to run out first}}.',
  'coach.empty-first.better': 'Playing {better} {how, select, theirs {leaves {you, select, true {you} other {{name}}} {instead, plural, =0 {none} other {only #}} at the end} other {empties the row first. With good play, that takes the last {seeds, plural, other {# seeds}}}}.',

  'coach.tuzdyk.name': 'Making a tuzdyk',
  'coach.tuzdyk.advice': 'Look for a pit of two on the other side, and a way to end in it.',
  'coach.tuzdyk.played': 'Pit {pit} passes up a tuzdyk.',
  'coach.tuzdyk.better': 'Playing {better} {turns, plural, =1 {makes a tuzdyk} other {prepares a tuzdyk. With good play, {by} makes it within # turns}}.',

  'coach.deny-tuzdyk.name': 'Denying a tuzdyk',
  'coach.deny-tuzdyk.advice': 'Do not leave a pit of two where the other side can end in it.',
  'coach.deny-tuzdyk.played': 'After {played}, {you, select, true {you} other {{name}}} can make a tuzdyk with {by}{turns, plural, =1 {} other { within # turns}}.',
  'coach.deny-tuzdyk.better': 'Playing {better} holds it off.',

  'coach.early-tuzdyk.name': 'Choosing a tuzdyk',
  'coach.early-tuzdyk.advice': 'You get one tuzdyk, so look for something better before you take it.',
  'coach.early-tuzdyk.played': 'Pit {pit} takes the tuzdyk too soon, and a side gets only one.',
  'coach.early-tuzdyk.better': 'Playing {better} keeps that choice open.',

  'story.resigned': '{you, select, true {You} other {{name}}} resigned.',
  'story.ahead': '{you, select, true {You were} other {{name} was}} ahead on the board, {score}.',
  'story.source': '{source, select, captures {Captures} leftovers {The seeds left at the end} tuzdyk {The tuzdyks} other {Seeds sown into the stores}} made most of the difference ({first}: {most}, {second}: {fewest}).',
  'story.lost': '{you, select, true {You} other {{name}}} lost the game at move {number}, with pit {pit}.',
  'story.turned': 'The game turned against {you, select, true {you} other {{name}}} at move {number}, with pit {pit}.',
  'story.chance': '{you, select, true {You were} other {{name} was}} behind, but had a chance at move {number}. Pit {pit} let it go.',
  'story.learn': 'The move to learn from is {you, select, true {your} other {{name}’s}} pit {pit}, at move {number}.',
  'story.level': 'The stores are level, at {seeds} each.',
  'story.good': 'At move {number}, {you, select, true {you} other {{name}}} found the only good move, pit {pit}.',
  'story.work-on': 'To work on: {advice}',

  'why.great': 'Every other move here would have been a mistake.',
  'why.better': 'It was better to play pit {pit}.',
  'why.losing': 'This was the last chance to save the game.',
  'why.leaves': 'With good play, pit {pit} leaves {you, select, true {you} other {{name}}} with {own, plural, one {# seed} other {# seeds}} to {theirs} {ended, select, true {at the end} other {after {turns, plural, one {# turn} other {# turns}}}}.',
  'why.instead': 'Pit {pit} would make that {own} to {theirs}.',
  'why.source': 'The main difference is {source, select, captures {captures} leftovers {the seeds left at the end} tuzdyk {the tuzdyk} other {seeds sown into the store}}: {you, select, true {you get} other {{name} gets}} {played} after pit {pit}, and {better} after pit {best}.',
  'why.line': 'Pit {pit} costs {exact, select, true {} other {about }}{seeds, plural, one {# seed} other {# seeds}} over the rest of the game.',
  'why.decided': 'The grade is mild because the game was as good as decided.',
  'why.opening': 'As an opening move, strong players choose pit {pit} instead.',

  'review.next': 'Next',
  'review.done': 'Done',
  'review.title': 'Review of {game}',
  'review.to-moments': '{count, plural, one {See the key moment} other {See the # key moments}}',
  'review.to-lesson': 'Take the lesson',
  'review.finished': 'Review complete',
  'count.good': 'Good moves',
  'count.inaccuracy': 'Inaccuracies',
  'count.mistake': 'Mistakes',
  'count.blunder': 'Blunders',
  'review.answer': 'Show me',
  'review.compare': 'Compare pit {pit}',
  'review.moment-of': 'Moment {number} of {count}',
  'review.line': 'After pit {pit}',
  'review.all-moves': 'All moves',
  'review.your-side': 'Which side was yours?',
  'review.no-side': 'Neither, or both',
  'review.side-note': 'The review then speaks of that side alone, and Games counts it towards what to work on.',
  'review.export': 'Export with the review',
  'review.unfinished': 'This game has no finished review. Press Review first.',
  'review.legend': '4 ●3 means that pit 4 captured 3 seeds.',
  'review.signs': '★ well found, ? inaccuracy, ✗ mistake, ✗✗ blunder.',
  'trend.work-on': 'To work on: {idea}.',
  'trend.idea': 'It was the lesson of {games, plural, one {your reviewed game} other {{count} of your last # reviewed games}}.',
  'hint.look': 'Hint: {advice} Press Hint again for the pit.',
  'hint.pit': 'Hint: pit {pit}.',
  'hint.pit-not': 'Hint: pit {pit}. Compare it with pit {other}.',
} as const;
