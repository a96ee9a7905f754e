/** Variables in the shape of `process.env`. */
export type Environment = Readonly<Record<string, string | undefined>>;

export interface Output {
  write(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
}

/** All that a command may touch of the process that it runs in. */
export interface Io {
  cwd: string;
  env: Environment;
  stdout: Output;
  stderr: Output;
  stdin: NodeJS.ReadableStream;
  signal: AbortSignal;
}
