import type { Game, GameId } from '../rules/game.ts';
import type { Part } from '../services/exports/exports.ts';
import type { BoardView } from './board/board.ts';
import type { ScreenView } from './board/screen.ts';
import type { ProjectorView } from './classroom/projector.ts';
import type { TeachersView } from './classroom/teachers.ts';
import type { PathView } from './course/path.ts';
import type { ProblemView } from './errors.ts';
import type { ExerciseView } from './exercise/answer.ts';
import type { ExplorerView } from './explorer/panel.ts';
import type { GameLink, ResultBar } from './explorer/parts.ts';
import type { PlayerView } from './explorer/player.ts';
import type { CheckView } from './games/check-model.ts';
import type { ImportView, ProgressView } from './games/import-model.ts';
import type { GamesView } from './games/model.ts';
import type { TrendView } from './games/trend.ts';
import type { Action, Choice, Fields, Link, Tab } from './http/forms.ts';
import type { LayoutView } from './http/layout.ts';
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
import type { PlayView } from './play/model.ts';
import type { Pick } from './play/new-game.ts';
import type { Chooser } from './puzzles/chooser.ts';
import type { ScoreCard, SetScoreView } from './puzzles/set.ts';
import type { CommentForm } from './study/comment.ts';
import type { EditorView } from './study/editor.ts';
import type { StudyView } from './study/model.ts';
import type { ReviewView } from './study/review.ts';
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
  'board/board': { readonly board: BoardView };
  'board/screen': { readonly screen: ScreenView; readonly body: string };
  'classroom/teachers': TeachersView;
  'course/path': PathView;
  'games/list': GamesView;
  'games/trend': { readonly trend: TrendView };
  layout: {
    readonly site: LayoutView;
    readonly signedOut: boolean;
    readonly origin: string;
    readonly body: string;
  };
  'parts/options': { readonly site: LayoutView };
  'play/board': PlayView;
  'play/page': PlayView & { readonly picks: readonly Pick[] };
  /** `rung` is 0 if this game cannot have moved the player. */
  'play/fragment': PlayView & {
    readonly ladder: { readonly game: GameId; readonly rung: number };
  };
  'play/new-game': { readonly picks: readonly Pick[] };
  'parts/small-board': { readonly game: Game };
  'study/comment': { readonly comment: CommentForm; readonly headline: string };
  'study/editor': EditorView;
  'study/board': StudyView;
  'study/panels': StudyView;
  'study/moves': StudyView;
  'study/review': StudyView;
  'study/graph': { readonly review: ReviewView; readonly jump: StudyView['jump'] };
  'study/share': {
    readonly game: string;
    /** The study board's position, in an address. */
    readonly at: string | undefined;
    /** Its label is the whole address. */
    readonly link: Link | undefined;
  };
}
