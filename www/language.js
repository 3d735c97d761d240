// Chooses the page's first language, and fetches its words while the module is still loading.

/** @typedef {{ tag: string, name: string, path: string }} LanguageFile */

/**
 * A tag's language and script, as "zh-Hant" for "zh-TW". A script outranks a region.
 * @param {string} tag
 */
function writingOf(tag) {
  try {
    const { language, script } = new Intl.Locale(tag.replaceAll("_", "-")).maximize();
    return `${language}-${script}`;
  } catch {
    return undefined;
  }
}

/**
 * The first of the browser's languages that the site has, or else English.
 * @param {readonly string[]} wanted
 * @param {string[]} offered
 */
export function negotiate(wanted, offered) {
  const found = wanted.map((tag) => offered.find((own) => writingOf(own) === writingOf(tag)));
  return found.find(Boolean) ?? "en";
}

/** The language in the settings: see docs/saves.md. The storage may be blocked. */
function chosenTag() {
  try {
    return JSON.parse(localStorage.getItem("blox-battle-line/settings") ?? "{}").language;
  } catch {
    return undefined;
  }
}

/** @param {LanguageFile[]} offered */
export async function firstLanguage(offered) {
  const tags = offered.map(({ tag }) => tag);
  const preferred = negotiate(navigator.languages, tags);
  const tag = tags.includes(chosenTag()) ? chosenTag() : preferred;
  const response = await fetch(offered[tags.indexOf(tag)].path);
  if (!response.ok) throw new Error(`the words could not be fetched: ${response.status}`);
  return { offered, preferred, tag, source: await response.text() };
}
