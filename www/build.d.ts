/** Filled in for the service worker by scripts/lib/precache.js. */
declare const BUILD: { id: string; hashes: Record<string, string> };
/** Filled in for www/languages/entry.js by scripts/lib/bundle.js. */
declare const SOURCES: import("./languages/translator.js").Sources;
