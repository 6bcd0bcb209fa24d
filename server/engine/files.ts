/** Paths are relative and use `/`. An empty folder is a key that ends in `/`. */
export type Files = Map<string, Buffer>;
