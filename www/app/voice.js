// Speech, in the device's own voices alone: any other would send the words to a server.

/** @import { VoiceTrouble } from "#boundary" */

/** Some browsers list their voices a moment after they are first asked, and some never do. */
const LISTING_MS = 1500;

/** @type {Promise<unknown> | undefined} */
let listed;
/** Also keeps it from being collected, which would lose its `end`. @type {SpeechSynthesisUtterance | undefined} */
let current;

function localVoice() {
  const { language, region } = new Intl.Locale(document.documentElement.lang).maximize();
  const fit = speechSynthesis
    .getVoices()
    // Hong Kong's voice would read Mandarin as Cantonese.
    .filter(
      ({ localService, lang }) => localService && lang.startsWith(language) && !/^zh.HK/.test(lang),
    );
  return (
    fit.find((voice) => voice.default) ??
    fit.find(({ lang }) => lang === navigator.language) ??
    fit.find(({ lang }) => lang.endsWith(`${region}`)) ??
    fit[0]
  );
}

function voicesListed() {
  listed ??= new Promise((resolve) => {
    speechSynthesis.addEventListener("voiceschanged", resolve);
    setTimeout(resolve, LISTING_MS);
  });
  return listed;
}

/**
 * @param {string} text
 * @param {(trouble?: VoiceTrouble) => void} onEnd Is not called once hushed.
 */
export async function speak(text, onEnd) {
  if (!window.speechSynthesis) return onEnd("noVoice");
  const utterance = new SpeechSynthesisUtterance(text);
  current = utterance;
  /** @type {typeof onEnd} */
  const end = (trouble) => {
    if (current !== utterance) return;
    current = undefined;
    onEnd(trouble);
  };
  // Safari speaks only straight after a tap, so this waits only if it must.
  if (!localVoice()) await voicesListed();
  const voice = localVoice();
  if (!voice) return end("noVoice");
  Object.assign(utterance, {
    voice,
    lang: voice.lang,
    onend: () => end(),
    onerror: () => end("failed"),
  });
  if (current === utterance) speechSynthesis.speak(utterance);
}

export function hush() {
  if (!current) return;
  current = undefined;
  speechSynthesis.cancel();
}
