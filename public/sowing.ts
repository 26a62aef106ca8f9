import { byId, holeAt, write } from './page.ts';

/** Numbers are slots, but for the counts of `set`. The server alone knows why seeds move. */
export type Step =
  | ['set', counts: number[]]
  | ['say', caption: string]
  | ['sow', from: number, path: number[]]
  | ['take', from: number[], store: number];

/** Milliseconds a seed. */
const PACES: Record<string, number> = { slow: 400, normal: 220, fast: 100 };
/** A sowing of more seeds than this takes no longer than one of this many. */
const UNHURRIED_SEEDS = 9;

/** Ends the replay at once. It is set only while there is one. */
export let skip: (() => void) | undefined;

const bowlOf = (hole: HTMLElement): HTMLElement => hole.querySelector('.bowl') as HTMLElement;

function showCount(hole: HTMLElement): void {
  const count = hole.querySelector('b') as HTMLElement;
  if (!hole.matches('.tuzdyk')) count.textContent = String(bowlOf(hole).children.length);
}

function setSeeds(hole: HTMLElement, seeds: number): void {
  bowlOf(hole).innerHTML = '<i></i>'.repeat(seeds);
  showCount(hole);
}

function centreOf(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Adds a seed to a hole, and lets it fly there from a point on the screen. */
function throwSeed([x, y]: [number, number], hole: HTMLElement, duration: number): void {
  const seed = bowlOf(hole).appendChild(document.createElement('i'));
  if (!seed.offsetWidth) return;
  const [toX, toY] = centreOf(seed);
  seed.animate(
    { translate: [`${x - toX}px ${y - toY}px`, '0 0'], scale: [1.5, 1.4, 1], zIndex: [5, 5] },
    { duration, easing: 'ease-out' },
  );
}

function highlight(hole: HTMLElement): void {
  document.querySelector('#board .last')?.classList.remove('last');
  hole.classList.add('last');
  showCount(hole);
}

/** Plays the steps on the board that is on screen, and yields each wait in milliseconds. */
function* frames(steps: Step[], pace: number, hand: HTMLElement): Generator<number> {
  const hover = (hole: HTMLElement, seeds: number): void => {
    const [x, y] = centreOf(bowlOf(hole));
    const frame = (hand.parentElement as HTMLElement).getBoundingClientRect();
    hand.style.translate = `${x - frame.x}px ${y - frame.y}px`;
    hand.textContent = seeds ? String(seeds) : '';
  };
  for (const [index, step] of steps.entries()) {
    if (step[0] === 'set') {
      for (const [slot, seeds] of step[1].entries()) setSeeds(holeAt(slot), seeds);
    } else if (step[0] === 'say') {
      if (index > 1) yield 2.5 * pace;
      write('turn', step[1]);
    } else if (step[0] === 'sow') {
      const [, from, path] = step;
      const each = pace * Math.min(1, UNHURRIED_SEEDS / path.length);
      hand.style.transitionDuration = '0s';
      hover(holeAt(from), path.length);
      setSeeds(holeAt(from), 0);
      highlight(holeAt(from));
      yield pace;
      hand.style.transitionDuration = `${each}ms`;
      for (const [dropped, slot] of path.entries()) {
        throwSeed(centreOf(hand), holeAt(slot), each);
        hover(holeAt(slot), path.length - dropped - 1);
        yield each;
        highlight(holeAt(slot));
      }
    } else {
      const store = holeAt(step[2]);
      yield pace;
      for (const hole of step[1].map(holeAt)) {
        const origin = centreOf(bowlOf(hole));
        for (const seed of [...bowlOf(hole).children]) {
          throwSeed(seed.clientWidth ? centreOf(seed) : origin, store, 2.5 * pace);
        }
        setSeeds(hole, 0);
      }
      yield 2.5 * pace;
      showCount(store);
    }
  }
}

/** Replays the steps. The caller then shows the board that they lead to. */
export async function replay(steps: Step[]): Promise<void> {
  const pace = PACES[document.body.dataset.speed ?? ''];
  const board = byId('board');
  const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
  if (!board || !pace || still || steps.length === 0) return;

  const hand = document.createElement('span');
  hand.className = 'hand';
  board.querySelector('.wood')?.append(hand);
  board.classList.add('sowing');
  for (const ms of frames(steps, pace, hand)) {
    const skipped = await new Promise((resolve) => {
      skip = () => resolve(true);
      setTimeout(resolve, ms, false);
    });
    if (skipped) break;
  }
  skip = undefined;
  hand.remove();
  board.classList.remove('sowing');
}

/** Replays what led to the board that came with the page, then puts that board back. */
export async function replayArrival(board: HTMLElement): Promise<void> {
  const holes = [...board.querySelectorAll<HTMLElement>('[data-slot]')];
  const counts = holes.map((hole) => bowlOf(hole).children.length);
  const last = board.querySelector<HTMLElement>('.last');
  const turn = byId('turn')?.textContent ?? '';
  await replay(JSON.parse(board.dataset.steps ?? '[]'));
  for (const [index, hole] of holes.entries()) setSeeds(hole, counts[index]);
  if (last) highlight(last);
  write('turn', turn);
}
