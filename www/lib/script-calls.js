/** @type {Record<string, (options: any) => any>} A worker's calls whose values cannot pass through Rust. */
export const scriptCalls = {};
