/** Filled in for the service worker by scripts/lib/precache.js. */
declare const BUILD: { id: string; hashes: Record<string, string> };
