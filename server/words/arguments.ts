import type { Value } from '../rules/facts.ts';

/*
 * Reads the values that an ICU message needs from its text, for the compiler. Every brace crosses
 * between plain text and an argument, so counting braces tells `{count}` from the `{none}` of a case.
 */

type Crossing<Text, InText> = Text extends `${string}}${infer Rest}`
  ? Crossing<Rest, InText extends true ? false : true>
  : InText;

type Argument<Head> = Head extends `${infer Name},${infer Kind}`
  ? { readonly [N in Name]: Kind extends ` select,${string}` ? string | boolean : number }
  : { readonly [N in Head & string]: Value };

type Scan<Text, InText, Found> = Text extends `${infer Before}{${infer After}`
  ? Crossing<Before, InText> extends true
    ? Scan<After, false, Found & (After extends `${infer Head}}${string}` ? Argument<Head> : never)>
    : Scan<After, true, Found>
  : Found;

/** Tags that mark up text. Any other tag is a link, and takes its address as a value. */
export const MARKUP = ['strong', 'code', 'kbd', 'var'] as const;

type Links<Text, Found> = Text extends `${string}</${infer Tag}>${infer Rest}`
  ? Links<
      Rest,
      Tag extends (typeof MARKUP)[number] ? Found : Found & { readonly [N in Tag]: string }
    >
  : Found;

/** `unknown` if the message needs nothing. */
export type Arguments<Message> = Links<Message, Scan<Message, true, unknown>>;
