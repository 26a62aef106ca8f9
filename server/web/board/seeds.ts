import type { Move } from '../../rules/match.ts';
import type { Position } from '../../rules/position.ts';

/** A letter for each seed of each slot, which is its class in public/styles/seeds.css. */
export type Colours = string[];

function startingColours({ pits, stores }: Position): Colours {
  return [...pits, ...stores].map((seeds, slot) => {
    let colours = '';
    for (let seed = 1; seed <= seeds; seed++)
      colours += 'abcd'[(seed + slot + Math.floor((seed * slot) / 3)) % 4];
    return colours;
  });
}

/** Follows each seed through a move, as the client does: the last one in is the first one out. */
export function follow(colours: Colours, { steps }: Move): void {
  for (const step of steps) {
    if (step[0] === 'sow') {
      const held = colours[step[1]];
      let left = held.length;
      colours[step[1]] = '';
      for (const slot of step[2]) colours[slot] += held[--left];
    } else {
      for (const slot of step[1]) {
        colours[step[2]] += colours[slot];
        colours[slot] = '';
      }
    }
  }
}

export function coloursAfter(start: Position, moves: readonly Move[]): Colours {
  const colours = startingColours(start);
  for (const move of moves) follow(colours, move);
  return colours;
}

const FEW = 4;
/** Every run of a few seeds that has been drawn: 341 at most. */
const drawn = new Map<string, string>();

export function seedsHtml(colours: string): string {
  if (colours.length > FEW) return seedsHtml(colours.slice(0, FEW)) + seedsHtml(colours.slice(FEW));
  const html = drawn.get(colours) ?? colours.replace(/./g, '<i class=$&></i>');
  drawn.set(colours, html);
  return html;
}
