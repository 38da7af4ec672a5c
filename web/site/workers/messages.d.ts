/** The page's first message to a worker. */
export interface Start {
  module: WebAssembly.Module;
  /** The proof's contents as JSON, or empty if the site has no proof. */
  proof: string;
}

export interface ProofAccess {
  /** The address of the pieces. */
  folder: string;
  kept: Map<string, Blob>;
  /** The bytes that may be fetched. With `Infinity`, the request fails if it lacks a piece. */
  allowance: number;
}

/** A piece of the proof that a request went without. */
export interface Gap {
  path: string;
  cause: "offline" | "missing" | "damaged" | "costly";
}

/** Each further message. */
export interface Order {
  route: string;
  body: Blob | undefined;
  /** Can be read for as long as the answer is wanted. */
  lease: string;
  tables: Map<string, Blob>;
  proof: ProofAccess | undefined;
}

/** What a worker sends back. The lines are a job's, as docs/api.md gives them. */
export type Report =
  | { kind: "job" }
  | { kind: "line"; line: string }
  | { kind: "piece"; path: string; file: Blob }
  | { kind: "done"; line: string; built: [string, Blob][]; memory: number; gap: Gap | undefined }
  | { kind: "failed"; cause: string };
