/** The tags of index.html that tell Trunk what to build. */
export const trunkLinks = /<link\s+data-trunk[^>]*>\s*/g;

/**
 * Drops comments and indentation. One space stays, because it may separate words.
 * @param {string} html
 */
export function minifyHtml(html) {
  return html
    .replace(/<!--.*?-->/gs, "")
    .replace(/(<(pre|textarea)\b.*?<\/\2>)|\s+/gs, (_, verbatim) => verbatim ?? " ")
    .trim();
}
