import { handleHistory, useGameAddress } from './address.ts';
import { handleClicks } from './clicks.ts';
import { handleDoubleTaps } from './double-taps.ts';
import { handleEditor } from './editor.ts';
import { onKey } from './keys.ts';
import { handleOptions } from './options.ts';
import { byId, isFreshVisit, settle } from './page.ts';
import { handlePanels } from './panels.ts';
import { handlePreview } from './preview.ts';
import { announceArrival } from './reader.ts';
import { handleRequests } from './requests.ts';
import { replayArrival } from './sowing.ts';
import { tellZone } from './zone.ts';

function onReady(): void {
  settle();
  handleOptions();
  if (new URLSearchParams(location.search).has('game')) useGameAddress();
  const board = byId('board');
  if (!board || !isFreshVisit()) return;
  const sown = board.dataset.steps !== '[]';
  if (sown || board.querySelector('.result, #note > strong')) announceArrival();
  if (sown) void replayArrival(board);
}

tellZone();
// This runs before the page is drawn, so that the second half of a double tap cannot come first.
handleDoubleTaps();
handleClicks();
handlePanels();
handlePreview();
handleRequests();
handleHistory();
handleEditor();
document.addEventListener('keydown', onKey);
document.addEventListener('DOMContentLoaded', onReady);
addEventListener('resize', settle);
