import { nodeAt, type Tree } from '../../rules/tree.ts';
import { LONGEST_COMMENT } from '../../services/studies/studies.ts';
import type { Fields } from '../http/forms.ts';
import { discussedPath, fieldsAt, linkTo, type StudyBoard } from './study-board.ts';

export interface CommentForm {
  readonly path: string;
  /** The line whose last move gets the comment. */
  readonly about: string;
  readonly fields: Fields;
  /** What was typed for an edit that was refused. */
  readonly draft: string | undefined;
  readonly text: string;
  readonly tooLong: boolean;
  readonly most: number;
  /** A page with nothing but the form. */
  readonly alone: string;
}

/** `fields` are those that every edit sends. */
export function commentForm(board: StudyBoard, fields: Fields, draft?: string): CommentForm {
  const about = discussedPath(board);
  const { comment } = nodeAt(board.study.tree, about) as Tree;
  const tooLong = comment.length > LONGEST_COMMENT;
  return {
    path: board.page,
    about,
    fields: { ...fields, ...fieldsAt(board, { path: about }), act: 'comment' },
    draft,
    text: draft ?? (tooLong ? '' : comment),
    tooLong,
    most: LONGEST_COMMENT,
    alone: linkTo(board, { engine: false }, { write: 'on' }),
  };
}
