/** The kinds of reference that can be broken. Each is a file in kinds/. */
export const REFERENCE_KINDS = ["link", "anchor", "import", "path", "glob", "command"] as const;

/** The name of a kind of reference. */
export type KindName = typeof REFERENCE_KINDS[number];
