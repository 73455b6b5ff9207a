// What the bundled lit-html sees as `globalThis`. It adds nothing to a host's page, and asks for no
// Trusted Types policy but ours.

import { trusted } from "./trusted.js";

export const litGlobal = {
  document: globalThis.document,
  trustedTypes: {
    createPolicy: () => ({
      createHTML: (/** @type {string} */ html) => trusted().createHTML(html),
    }),
  },
};
