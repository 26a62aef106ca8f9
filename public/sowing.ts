import type { ReplayStep } from '../server/rules/step.ts';
import { sow } from './input.ts';
import { byId, holdHeadline, holeAt, writeHeadline } from './page.ts';

type Point = [x: number, y: number];

/** Milliseconds a seed. */
const PACES: Record<string, number> = { slow: 420, normal: 240, fast: 110 };
/** After this many seeds of one move, each falls a little sooner than the last, down to a share of the pace. */
const UNHURRIED_SEEDS = 5;
const HURRY = 0.88;
const QUICKEST = 0.2;

const bowlOf = (hole: HTMLElement): HTMLElement => hole.querySelector('.bowl') as HTMLElement;
const seedsIn = (bowl: HTMLElement): HTMLElement[] => [...bowl.children] as HTMLElement[];
const coloursIn = (hole: HTMLElement): string =>
  seedsIn(bowlOf(hole))
    .map((seed) => seed.className)
    .join('');

function showCount(hole: HTMLElement): void {
  const count = hole.querySelector('b');
  if (count && !hole.matches('.tuzdyk')) count.textContent = String(bowlOf(hole).children.length);
}

/** `colours` has a letter for each seed. */
export function setSeeds(hole: HTMLElement, colours: string): void {
  if (coloursIn(hole) === colours) return;
  bowlOf(hole).innerHTML = colours.replace(/./g, '<i class=$&></i>');
  showCount(hole);
}

function centreOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Moves seeds into a bowl, each in an arc from where it lay, with a small bounce as it settles. */
function toss(seeds: HTMLElement[], bowl: HTMLElement, duration: number, rise: number): void {
  const starts = seeds.map((seed) =>
    centreOf(seed.offsetWidth ? seed : (seed.parentElement as Element)),
  );
  bowl.append(...seeds);
  const ends = seeds.map((seed) => seed.offsetWidth && centreOf(seed));
  seeds.forEach((seed, index) => {
    const end = ends[index];
    if (!end) return;
    const [x, y] = [starts[index][0] - end[0], starts[index][1] - end[1]];
    seed.animate(
      [
        { translate: `${x}px ${y}px`, scale: 1.15, zIndex: 5, easing: 'ease-out' },
        { translate: `${x / 2}px ${y / 2 - rise}px`, scale: 1.35, offset: 0.35, easing: 'ease-in' },
        { translate: '0 0', scale: 0.92, offset: 0.75 },
        { translate: '0 -2px', scale: 1.04, offset: 0.87 },
        { translate: '0 0', scale: 1, zIndex: 5 },
      ],
      duration,
    );
  });
}

function highlight(hole: HTMLElement): void {
  document.querySelector('.wood .last')?.classList.remove('last');
  hole.classList.add('last');
  showCount(hole);
}

/** Says what has happened, in the place beside a hole that is kept for it. */
function flash(hole: HTMLElement, text: string): void {
  const badge = document.createElement('em');
  badge.className = 'flash';
  badge.dataset.mark = text;
  hole.querySelector('em')?.remove();
  hole.append(badge);
}

/** Plays the steps on the board that is on screen, and yields each wait in milliseconds. */
function* frames(steps: ReplayStep[], pace: number, hand: HTMLElement): Generator<number> {
  const hover = (hole: HTMLElement, ms: number): void => {
    const [x, y] = centreOf(bowlOf(hole));
    const frame = (hand.parentElement as HTMLElement).getBoundingClientRect();
    hand.style.transitionDuration = `${ms}ms`;
    hand.style.translate = `${x - frame.x}px ${y - frame.y}px`;
  };
  let sown = 0;
  const beat = (): number =>
    pace * Math.max(QUICKEST, HURRY ** Math.max(0, sown - UNHURRIED_SEEDS));

  for (const [index, step] of steps.entries()) {
    if (step[0] === 'set') {
      if (index > 0) yield 2 * pace;
      for (const [slot, colours] of step[1].split(',').entries()) setSeeds(holeAt(slot), colours);
    } else if (step[0] === 'say') {
      if (index > 1) yield 2 * pace;
      sown = 0;
      writeHeadline(step[1]);
    } else if (step[0] === 'flash') {
      flash(holeAt(step[1]), step[2]);
      yield 2 * pace;
    } else if (step[0] === 'sow') {
      const from = holeAt(step[1]);
      hover(from, 0);
      toss(seedsIn(bowlOf(from)), hand, beat(), 0);
      highlight(from);
      yield beat();
      for (const hole of step[2].map(holeAt)) {
        const ms = beat();
        sown++;
        hover(hole, ms);
        yield 0.6 * ms;
        toss(seedsIn(hand).slice(-1), bowlOf(hole), 1.3 * ms, 10);
        yield 0.4 * ms;
        highlight(hole);
      }
      yield beat();
    } else {
      const holes = step[1].map(holeAt);
      const store = holeAt(step[2]);
      for (const hole of holes) hole.classList.add('taken');
      yield 1.5 * pace;
      toss(
        holes.flatMap((hole) => seedsIn(bowlOf(hole))),
        bowlOf(store),
        3 * pace,
        30,
      );
      holes.forEach(showCount);
      yield 2.4 * pace;
      for (const hole of holes) hole.classList.remove('taken');
      showCount(store);
    }
  }
}

/** Replays the steps that lead to a board. The caller then shows that board. */
export async function replay(target: HTMLElement): Promise<void> {
  const steps: ReplayStep[] = JSON.parse(target.dataset.steps ?? '[]');
  const pace = PACES[document.body.dataset.speed ?? ''];
  const board = byId('board');
  const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
  if (!board || !pace || still || steps.length === 0) return;

  const hand = document.createElement('span');
  hand.className = 'hand';
  board.querySelector('.wood')?.append(hand);
  board.classList.add('sowing');
  await sow(frames(steps, pace, hand));
  hand.remove();
  board.classList.remove('sowing');
}

/** Replays what led to the board that came with the page, then puts that board back. */
export async function replayArrival(board: HTMLElement): Promise<void> {
  const holes = [...board.querySelectorAll<HTMLElement>('[data-slot]')];
  const before = holes.map(({ className, innerHTML }) => ({ className, innerHTML }));
  const restoreHeadline = holdHeadline();
  await replay(board);
  for (const [index, hole] of holes.entries()) Object.assign(hole, before[index]);
  restoreHeadline();
}
