// The page's <quarter-turn>: writes its attributes, puts it in its place, and reports what it does.

/** @import { PageEffect, PageView } from "#boundary" */
/** @import { Handlers } from "../lib/effects.js" */
/** @import { QuarterTurnElement } from "#quarterturn" */

/**
 * @param {QuarterTurnElement} cube
 * @param {import("./parts.js").Send} send
 */
export function mountStage(cube, send) {
  /** The positions that the element passes through while the page moves it are not the user's. */
  let isDriven = false;
  /** @type {PageView | undefined} */
  let view;
  /** What to do once the element has loaded. @type {(() => void)[]} */
  const waiting = [];

  const report = () => {
    const { index, length, playing } = cube;
    if (isDriven || waiting.length || view?.cube.demo) return;
    send({ player: { position: { index, length, playing } } });
  };
  /** @param {() => void} action */
  const drive = (action) => {
    isDriven = true;
    action();
    isDriven = false;
  };
  const catchUp = () => {
    for (const action of waiting.splice(0)) drive(action);
  };
  /** @param {() => void} action */
  const whenLoaded = (action) => {
    waiting.push(action);
    // The element shows a failure to load by itself, and asking again tries again.
    drive(() => (cube.facelets ? catchUp() : cube.ready.then(catchUp, () => {})));
  };

  cube.addEventListener("position", report);
  cube.addEventListener(
    "change",
    ({ detail: { move, facelets } }) => move && send({ cube: { turned: { move, facelets } } }),
  );
  // Looking round lasts only as long as the drag, while there are words that assume the front.
  for (const type of ["pointerup", "pointercancel"])
    cube.addEventListener(type, () => (view?.step || view?.isGuided) && cube.press("0"));
  // The element ends its own demo when `s` is pressed.
  new MutationObserver(() => view?.cube.demo && !cube.demo && send({ player: "stopDemo" })).observe(
    cube,
    { attributeFilter: ["demo"] },
  );

  return {
    /** @param {PageView} next */
    render(next) {
      view = next;
      // All of them each time, since the element rewrites some when the user turns it.
      Object.assign(cube, view.cube);
    },
    /**
     * A key may turn the cube where a drag may not.
     * @param {string} key
     */
    press(key) {
      cube.turnable = Boolean(view?.keysTurn);
      const isHandled = cube.press(key);
      cube.turnable = Boolean(view?.cube.turnable);
      return isHandled;
    },
    isFollowed: () => Boolean(view?.step),
    isDemo: () => cube.demo,
    /** @type {Pick<Handlers<PageEffect>, "cue" | "play" | "preview" | "faceFront">} */
    effects: {
      cue: ({ index, animated }) =>
        whenLoaded(() => {
          cube.pause();
          if (animated) cube.step(index - cube.index);
          else if (index !== cube.index) cube.seek(index);
        }),
      play: () => whenLoaded(() => cube.play()),
      preview: () => whenLoaded(() => cube.preview()),
      faceFront: () => whenLoaded(() => cube.press("0")),
    },
  };
}
