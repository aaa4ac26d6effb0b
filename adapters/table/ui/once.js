/** No control acts twice on a double click, and none acts again while its last press is under way. */

/** Not every browser counts taps or keys, so two this close are a double click too. */
const DOUBLE_MS = 300;
const SAME_PLACE_PX = 12;
/** Here a second click is meant: it selects a word, or zooms further. A label passes its click on. */
const REPEATS = "input[type=text], textarea, select, [data-repeats]";

/** @type {MouseEvent | null} */
let last = null;

/**
 * The place counts and not the control, since the first click may have put another one there.
 * @param {MouseEvent} click
 */
function isSecond(click) {
  if (!last) return false;
  const byKey = click.detail === 0 && !click.clientX && !click.clientY;
  const apart = Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY);
  const samePlace = byKey ? click.target === last.target : apart < SAME_PLACE_PX;
  return samePlace && (click.detail === 2 || click.timeStamp - last.timeStamp < DOUBLE_MS);
}

/**
 * @param {MouseEvent} click
 * @param {() => void} onBusy
 */
function guard(click, onBusy) {
  const target = /** @type {Element} */ (click.target);
  const passedOn = target.closest("label") && !target.matches("input");
  if (!click.isTrusted || passedOn || target.closest(REPEATS)) return;
  const double = isSecond(click);
  last = click;
  if (!double && !target.closest("button[aria-busy=true]")) return;
  if (!double) onBusy();
  click.preventDefault();
  click.stopImmediatePropagation();
}

/**
 * The first click of two may leave plain text where its button was.
 * @param {MouseEvent} press
 */
function selectNothing(press) {
  const wasOnButton = last?.target instanceof Element && last.target.closest("button");
  if (press.detail > 1 && wasOnButton && isSecond(press)) press.preventDefault();
}

/**
 * Call it once, before any control listens.
 * @param {() => void} onBusy Is told of a press that was meant, on a button that is still at work.
 */
export function guardClicks(onBusy) {
  addEventListener("click", (click) => guard(click, onBusy), true);
  addEventListener("mousedown", selectNothing, true);
  // What follows typing is a new request, however soon it comes.
  addEventListener("beforeinput", () => (last = null), true);
  addEventListener("keydown", (event) => {
    const onButton = event.target instanceof HTMLButtonElement;
    if (event.repeat && event.key === "Enter" && onButton) event.preventDefault();
  });
}

/**
 * Keeps the button that was pressed busy until its work is over.
 * @param {Event} event
 * @param {() => unknown} work
 */
export async function whileBusy(event, work) {
  const pressed = event instanceof SubmitEvent ? event.submitter : event.currentTarget;
  const isPress = event.type === "click" || event.type === "submit";
  const result = work();
  if (!isPress || !(pressed instanceof HTMLButtonElement) || !(result instanceof Promise)) {
    return result;
  }
  pressed.setAttribute("aria-busy", "true");
  return result.finally(() => pressed.removeAttribute("aria-busy"));
}
