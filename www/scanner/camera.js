// The camera: starting and stopping it, and what to say when there is none to be had.

import * as t from "#texts/scanner";

/** @param {unknown} error */
function explain(error) {
  switch (/** @type {Error} */ (error).name) {
    case "NotAllowedError":
    case "SecurityError":
      return t.refused();
    case "NotFoundError":
    case "OverconstrainedError":
      return t.noCamera();
    default:
      return t.inUse();
  }
}

export class Camera {
  video = Object.assign(document.createElement("video"), {
    autoplay: true,
    muted: true,
    playsInline: true,
  });
  /** Why there is no picture. @type {string | undefined} */
  fault;
  /** People expect a camera that faces them to act as a mirror. Its frames are not mirrored. */
  isMirrored = false;
  /** Which other camera there is to choose. @type {MediaTrackConstraints | undefined} */
  other;
  /** @type {MediaTrackConstraints} */
  #choice = { facingMode: "environment" };
  /** Aborted when the camera is no longer wanted. @type {AbortController | undefined} */
  #use;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.video.onloadeddata = onChange;
  }

  get isShowing() {
    return Boolean(this.video.srcObject) && this.video.readyState >= this.video.HAVE_CURRENT_DATA;
  }

  /** After a fault it stays off, until `restart`. @param {boolean} isWanted */
  want(isWanted) {
    if (!isWanted) {
      this.#use?.abort();
      this.#use = undefined;
      this.video.srcObject = null;
    } else if (!this.#use && !this.fault) {
      this.#use = new AbortController();
      this.#start(this.#use.signal);
    }
  }

  /** @param {MediaTrackConstraints} [choice] */
  restart(choice = this.#choice) {
    this.want(false);
    this.#choice = choice;
    this.fault = undefined;
    this.#onChange();
  }

  /** @param {AbortSignal} signal */
  async #start(signal) {
    const fail = (/** @type {string} */ fault) => {
      if (signal.aborted) return;
      this.want(false);
      this.fault = fault;
      queueMicrotask(this.#onChange);
    };
    if (!navigator.mediaDevices) return fail(isSecureContext ? t.noCamera() : t.insecure());
    try {
      const video = { width: 1280, height: 960, ...this.#choice };
      const stream = await navigator.mediaDevices.getUserMedia({ video });
      const [track] = stream.getVideoTracks();
      if (signal.aborted) return track.stop();
      signal.onabort = () => track.stop();
      track.onended = () => fail(t.lostCamera());
      this.video.srcObject = stream;
      this.isMirrored = track.getSettings().facingMode !== "environment";
      this.other = await otherThan(track.getSettings());
      this.#onChange();
    } catch (error) {
      fail(explain(error));
    }
  }
}

/**
 * A phone has several cameras on each side, so there only the side is chosen.
 * @param {MediaTrackSettings} settings
 * @returns {Promise<MediaTrackConstraints | undefined>}
 */
async function otherThan({ facingMode, deviceId }) {
  const devices = await navigator.mediaDevices.enumerateDevices();
  const ids = devices.filter(({ kind }) => kind === "videoinput").map((it) => it.deviceId);
  if (ids.length < 2) return undefined;
  if (facingMode) return { facingMode: facingMode === "user" ? "environment" : "user" };
  return { deviceId: { exact: ids[(ids.indexOf(String(deviceId)) + 1) % ids.length] } };
}
