// Tells Python which cells a held pointer crosses, on a grid that has `data-drag`.

/** @import { Send } from "./types.js" */

/**
 * @param {HTMLElement} root
 * @param {Send} send
 */
export function listenForDrags(root, send) {
  /** @type {{ pointer: number, cell: string, moved: boolean } | null} */
  let drag = null;
  let justDragged = false;
  /** @param {string} command */
  const press = (command) => send({ type: "press", command, pointer: true });

  /** @param {PointerEvent} event */
  const end = (event) => {
    if (event.pointerId !== drag?.pointer) return;
    justDragged = drag.moved;
    drag = null;
    if (justDragged) press("drag-end");
    setTimeout(() => {
      justDragged = false;
    });
  };

  root.addEventListener("pointerdown", (event) => {
    const cell = cellAt(event);
    if (cell && event.isPrimary && event.button === 0) {
      drag = { pointer: event.pointerId, cell, moved: false };
    }
  });
  addEventListener("pointermove", (event) => {
    if (event.pointerId !== drag?.pointer) return;
    const cell = cellAt(event);
    if (!cell || cell === drag.cell) return;
    const last = drag.cell;
    Object.assign(drag, { cell, moved: true });
    press(`drag ${last} ${cell}`);
  });
  addEventListener("pointerup", end);
  addEventListener("pointercancel", end);
  // A drag that comes back to where it began also ends in a click.
  root.addEventListener("click", (event) => justDragged && event.stopImmediatePropagation(), true);
}

/**
 * By place, since a touch keeps the target that it began on.
 * @param {PointerEvent} event
 */
function cellAt({ clientX, clientY }) {
  const element = document.elementFromPoint(clientX, clientY);
  return element?.closest("[data-drag] [data-cell]")?.getAttribute("data-cell");
}
