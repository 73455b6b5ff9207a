// The tag in React's and Preact's JSX. Only a declaration file may add to a module that is not installed.

import type { QuarterTurnAttributes } from "./types.js";

/** It is inherited, so that a host's own declaration of the tag still stands. */
interface QuarterTurnTag<Tags> {
  // The framework's own props, such as `ref`, are those that it gives a plain element.
  "quarter-turn": QuarterTurnAttributes &
    Omit<Tags extends { section: infer Props } ? Props : unknown, keyof QuarterTurnAttributes>;
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements extends QuarterTurnTag<IntrinsicElements> {}
  }
}

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements extends QuarterTurnTag<IntrinsicElements> {}
  }
}
