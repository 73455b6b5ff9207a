/** The tags of index.html that tell Trunk what to build. */
export const trunkLinks = /<link\s+data-trunk[^>]*>\s*/g;
