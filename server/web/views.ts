import type { Part } from '../services/exports/exports.ts';
import type { ProjectorView } from './classroom/projector.ts';
import type { ProblemView } from './errors.ts';
import type { ExerciseView } from './exercise/answer.ts';
import type { ExplorerView } from './explorer/panel.ts';
import type { GameLink, ResultBar } from './explorer/parts.ts';
import type { PlayerView } from './explorer/player.ts';
import type { CheckView } from './games/check-model.ts';
import type { ImportView, ProgressView } from './games/import-model.ts';
import type { Action, Choice, Fields, Item, Link, Tab } from './http/forms.ts';
import type { CounterView } from './learn/counter.ts';
import type { OtherDrills } from './learn/drill.ts';
import type { ScoreView } from './learn/drill-score.ts';
import type { HelpView, RuleView } from './learn/help.ts';
import type { ClockView, LessonView, StoreTable } from './learn/lessons.ts';
import type { RingView } from './learn/ring.ts';
import type { Diagram } from './paper/diagram.ts';
import type { RulesSheet } from './paper/rules-sheet.ts';
import type { Scoresheet } from './paper/scoresheet.ts';
import type { Head, Sheet } from './paper/sheet.ts';
import type { Chooser } from './puzzles/chooser.ts';
import type { ScoreCard, SetScoreView } from './puzzles/set.ts';
import type { YouView } from './you/routes.ts';

/** Each template in views/, and the type of its model. `npm run typecheck` compiles one against the other. */
export interface Views {
  'classroom/projector': ProjectorView;
  'problem/message': ProblemView;
  'problem/page': ProblemView & { readonly title: string };
  'exercise/screen': ExerciseView;
  'explorer/panel': { readonly explorer: ExplorerView };
  'explorer/filters': { readonly explorer: ExplorerView };
  'explorer/bar': { readonly bar: ResultBar };
  'explorer/key': object;
  'explorer/games': { readonly games: readonly GameLink[] };
  'explorer/player': PlayerView;
  'games/check': CheckView;
  'games/check-form': CheckView;
  'games/details': {
    readonly path: string;
    readonly back: string;
    readonly seen: Fields;
    readonly message: string | undefined;
    readonly longest: number;
    readonly inputs: readonly { name: string; label: string; value: string }[];
    /** None if the rules have ended the game. */
    readonly results: readonly { label: string; value: string; chosen: boolean }[];
  };
  'games/export': { readonly parts: readonly Part[] };
  'games/import-form': ImportView;
  'games/import': ImportView;
  'games/progress': ProgressView;
  'parts/action': { readonly action: Action };
  'parts/choice': { readonly choice: Choice };
  'parts/item': { readonly item: Item };
  'parts/hidden': { readonly fields: Fields };
  'parts/panel-head': { readonly panel: string; readonly heading: string };
  'parts/tabs': { readonly label: string; readonly tabs: readonly Tab[] };
  /** One that is `folded` away is fetched only when it is shown. */
  'parts/qr': { readonly path: string; readonly folded?: true };
  'learn/counter': { readonly counter: CounterView };
  'learn/score': ScoreView;
  'learn/other-drills': { readonly others: OtherDrills };
  'learn/help': HelpView;
  'learn/rule': { readonly rule: RuleView };
  'learn/clock': ClockView;
  'learn/lesson': LessonView;
  'learn/preview': { readonly counter: CounterView; readonly preview: LessonView['preview'] };
  'learn/store-table': { readonly table: StoreTable };
  'learn/ring': { readonly ring: RingView };
  'paper/diagram': { readonly diagram: Diagram };
  'paper/rules': RulesSheet;
  'paper/scoresheet': Scoresheet;
  'paper/head': { readonly head: Head };
  'paper/sheet': Sheet;
  'puzzles/chooser': { readonly chooser: Chooser };
  'puzzles/none': {
    readonly title: string;
    readonly message: string;
    readonly link?: Link;
    readonly chooser: Chooser;
  };
  'parts/slip': ScoreCard;
  'puzzles/slip': SetScoreView;
  'you/page': YouView;
}
