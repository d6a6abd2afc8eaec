// Chooses how many pixels to draw. Where frames are slow, a moving picture is drawn more coarsely,
// and it is sharp again once it rests.

const LEAST_SHARE = 0.35;
const SLOW_MILLISECONDS = 45;
const SLOW_FRAMES = 3;

export class Sharpness {
  #inMotion = 1;
  #slowFrames = 0;

  /**
   * Returns the share of the canvas's width and height to draw on.
   * @param {boolean} isMoving
   */
  chooseShare(isMoving) {
    return isMoving ? this.#inMotion : 1;
  }

  /** @param {number} milliseconds from asking for a frame of a motion to getting it */
  noteWait(milliseconds) {
    this.#slowFrames = milliseconds > SLOW_MILLISECONDS ? this.#slowFrames + 1 : 0;
    if (this.#slowFrames < SLOW_FRAMES) return;
    this.#slowFrames = 0;
    this.#inMotion = Math.max(this.#inMotion * 0.7, LEAST_SHARE);
  }
}
