// Stands in for the camera scanner.

/**
 * @param {{ stickers: string, purpose: "new" | "face" | "lost" }} _request
 * @returns {Promise<{ stickers: string } | "byHand" | "closed">}
 */
export async function scanWithCamera(_request) {
  return "byHand";
}
