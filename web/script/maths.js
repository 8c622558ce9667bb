// Typeset the TeX that Sphinx and mistune mark in HTML.
import katex from "katex";

const FORMULA = /<(span|div) class="math">(?:\\\(|\$\$)(.*?)(?:\\\)|\$\$)\s*<\/\1>/gs;
const ESCAPED = { "&lt;": "<", "&gt;": ">", "&amp;": "&", "&quot;": '"', "&#x27;": "'" };

export function typeset(html, options = { throwOnError: false }) {
  return html.replace(FORMULA, (_, tag, escaped) => {
    const tex = escaped.replace(/&#?\w+;/g, (entity) => ESCAPED[entity] ?? entity);
    return katex.renderToString(tex, { displayMode: tag === "div", strict: false, ...options });
  });
}
