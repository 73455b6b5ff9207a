// What the bundled lit-html sees as `globalThis`. It adds nothing to a host's page, and asks for no
// Trusted Types policy but ours.

import { trusted } from "./trusted.js";

export const litGlobal = {
  // It uses this on import. Where no element can be defined, a test runner may have left a sham one.
  document: globalThis.customElements && globalThis.document,
  trustedTypes: {
    createPolicy: () => ({
      createHTML: (/** @type {string} */ html) => trusted().createHTML(html),
    }),
  },
};
