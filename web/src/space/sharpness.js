// Chooses how many pixels to draw. Where frames are slow, a moving picture is drawn more coarsely,
// and it is sharp again once it rests.

const SHARPEST = 2; // pixels to a CSS pixel; more would cost a phone much and show little
const COARSEST = 0.5;
const SLOW_MILLISECONDS = 45;
const SLOW_FRAMES = 3;

export class Sharpness {
  #inMotion = SHARPEST;
  #slowFrames = 0;

  /** @param {boolean} isMoving */
  choosePixelRatio(isMoving) {
    return Math.min(devicePixelRatio, isMoving ? this.#inMotion : SHARPEST);
  }

  /** @param {number} milliseconds from asking for a frame of a motion to getting it */
  noteWait(milliseconds) {
    this.#slowFrames = milliseconds > SLOW_MILLISECONDS ? this.#slowFrames + 1 : 0;
    if (this.#slowFrames < SLOW_FRAMES) return;
    this.#slowFrames = 0;
    this.#inMotion = Math.max(this.choosePixelRatio(true) * 0.7, COARSEST);
  }
}
