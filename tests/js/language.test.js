import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { negotiate } from "../../www/language.js";

test("the browser's tags choose the language", () => {
  const offered = readdirSync("www/words");
  for (const [tags, language] of [
    ["zh-TW zh-HK zh-Hant zh-MO zh-Hant-CN zh_tw", "zh-Hant"],
    ["zh zh-CN zh-SG zh-Hans zh-Hans-HK", "zh-Hans"],
    ["en en-GB de zha !", "en"],
  ]) {
    for (const tag of tags.split(" ")) assert.equal(negotiate([tag], offered), language, tag);
  }
  assert.equal(negotiate(["de", "zh-TW", "en"], offered), "zh-Hant");
  assert.equal(negotiate(["de-AT", "en"], [...offered, "de"]), "de");
});
