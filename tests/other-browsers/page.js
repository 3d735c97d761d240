// The site in a WebDriver browser, with as much of Playwright's face as ../e2e/support/table.js uses.

import { until } from "./webdriver.js";

/** Notes the page's errors, which WebDriver does not report, and counts its worker's answers. */
function watch() {
  const seen = (window.seen = { errors: [], answers: 0 });
  addEventListener("error", (event) => seen.errors.push(event.message));
  addEventListener("unhandledrejection", (event) => seen.errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => seen.errors.push(event.violatedDirective));
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    this.onmessage = ({ data }) => (seen.answers += data.answer === null ? 0 : 1);
    post.call(this, message);
  };
}

/** The rectangle of an element that is ready for a tap. */
function boxOf(id) {
  const element = document.getElementById(id);
  if (!element || element.hasAttribute("data-guarded")) return null;
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return width > 0 ? { x, y, width, height } : null;
}

export class Page {
  /** @param {import("./webdriver.js").Browser} browser */
  constructor(browser) {
    this.browser = browser;
  }

  /** Opens an address, or with none reloads the page. */
  async load(url) {
    await (url ? this.browser.post("url", { url }) : this.browser.post("refresh"));
    await this.evaluate(watch);
    await until("the page", () => this.evaluate(() => !document.querySelector("#loading:not(.done)")));
  }

  evaluate(work, ...args) {
    return this.browser.evaluate(work, ...args);
  }

  text(selector) {
    return this.evaluate((selector) => document.querySelector(selector)?.textContent, selector);
  }

  locator(selector) {
    return { textContent: () => this.text(selector) };
  }

  box(id) {
    return until(`#${id}`, () => this.evaluate(boxOf, id));
  }

  async centre(id) {
    const { x, y, width, height } = await this.box(id);
    return [x + width / 2, y + height / 2];
  }

  tap = async (id) => this.browser.stroke(await this.centre(id));

  async drag(from, to) {
    const [start, end] = [await this.centre(from), await this.centre(to)];
    await this.browser.stroke(start, [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2], end);
  }
}
