// Functions that are sent to the page and run there, so none of them can use anything outside itself.

/** Notes the page's errors, which WebDriver does not report, and whether a worker has answered. */
export function watch() {
  const seen = (window.seen = { errors: [], workerAnswered: false });
  addEventListener("error", (event) => seen.errors.push(event.message));
  addEventListener("unhandledrejection", (event) => seen.errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => seen.errors.push(event.violatedDirective));
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...message) {
    this.addEventListener("message", () => (seen.workerAnswered = true));
    post.apply(this, message);
  };
}

/**
 * The centre of a target, once a tap there would reach it.
 * @param {string} id
 */
export function centreOf(id) {
  const target = document.getElementById(id);
  if (!target || target.matches(":disabled, [data-guarded], #cover[aria-disabled]")) return null;
  const { x, y, width, height } = target.getBoundingClientRect();
  const centre = [x + width / 2, y + height / 2];
  return target.contains(document.elementFromPoint(...centre)) ? centre : null;
}

/** How many colours the largest canvas shows. One that was never painted has one. */
export function coloursPainted() {
  const [canvas] = [...document.querySelectorAll("canvas")].sort((a, b) => b.width - a.width);
  const copy = new OffscreenCanvas(100, 100).getContext("2d");
  copy.drawImage(canvas, 0, 0, 100, 100);
  return new Set(new Uint32Array(copy.getImageData(0, 0, 100, 100).data.buffer)).size;
}
