/** A case's arguments, by their names. */
export type Case = { moves?: string[]; grid?: string[]; catJump?: number; mouseJump?: number };
export type Value = boolean | string[];

/** What src/wasm/judge is asked. Stage 0 is the whole problem. */
export interface Request {
  action: "describe" | "prepare" | "run" | "submit";
  game: string;
  language: string;
  stage: number;
  source?: string;
  cases?: Case[];
}

export interface Description {
  title: string;
  function: string;
  statement: string;
  starter: string;
  stages: { name: string; task: string }[];
  examples: (Case & { expected: Value })[];
}

/** As `judge --json`, with the verdict in words and the place of the first wrong answer. */
export interface Report {
  passed: boolean;
  verdict: string;
  title: string;
  cases: number;
  failures?: number;
  case?: Case;
  expected?: Value;
  got?: Value | null;
  wrongAt?: number;
  after?: Case[];
  cpuSeconds?: number;
  diagnosis?: string | null;
  sharedRules?: string[];
  topics?: Record<string, { passed: number; cases: number }>;
  detail?: string;
  output?: string;
  test?: string;
}

/**
 * One step of a solution. The message is one of a harness's (src/judge/run/harnessed.cpp), or:
 *
 *     uncompiled   the compiler refused it
 *     crashed      it ended with an error, which it printed
 *     overflowed   it used up the browser's stack
 *     exhausted    it used up its memory
 *     flooded      it printed too much
 *     late         its time ran out
 */
export interface Event {
  message: string;
  printed: string;
  printedBytes: number;
  milliseconds: number;
}

/** What a compiler makes of a source, for the worker that runs it. */
export interface Program {
  text: string;
  /** For each line of the text, the line of the source, if they differ. */
  lines?: number[];
  code?: Uint8Array<ArrayBuffer>;
}

export interface Task {
  source: string;
  game: string;
  /** The function's. */
  name: string;
}

/** What a worker in the sandbox is told. It says "booted" before it takes any. */
export type Order = { build: Task } | { start: Program; name: string } | { calls: string[] };

/** What it sends: printing as it happens, and its messages. */
export interface Note {
  printed: string;
  printedBytes: number;
  message?: string;
  milliseconds?: number;
  program?: Program;
  /** It has finished its order. */
  isIdle?: boolean;
}

/** The files of a runtime, by their plain names. */
export type Files = Record<string, Blob>;

export interface Editor {
  text(): string;
  /** As one edit, which Undo takes back. */
  replace(text: string): void;
  /** Marks the line of an error, or none. */
  mark(line?: number): void;
  goTo(line: number): void;
  destroy(): void;
}

/** runtimes/editor.js */
export interface EditorModule {
  createEditor(
    host: HTMLElement,
    options: {
      /** The language's. */
      key: string;
      text: string;
      describedBy: string;
      onEdit(text: string): void;
      onRun(): void;
      onSubmit(): void;
    },
  ): Editor;
  /** By game, and then by language. */
  models: Record<string, Record<string, string>>;
}
