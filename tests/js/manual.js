import { readFileSync } from "node:fs";

export const manual = readFileSync("docs/api.md", "utf8");

/** The manual's blocks of code in `language`. */
export function examples(language) {
  const [, ...blocks] = manual.split("```" + language + "\n");
  return blocks.map((block) => block.split("```")[0]);
}
