// A worker's calls whose values cannot pass through Rust.

/** @type {Record<string, (options: any) => any>} */
export const scriptCalls = {};

/**
 * The ports that a request or a report hands over, which `postMessage` must be told of.
 * @param {any} message
 */
export const portsOf = (message) => (message.options ?? message.answer)?.handedOver;
