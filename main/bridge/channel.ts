import type { z } from 'zod';

/** One thing that the renderer can ask for. Only a type: it says what crosses the bridge each way. */
export interface Channel<Request, Reply, Progress = never> {
  readonly request: Request;
  readonly reply: Reply;
  readonly progress: Progress;
}

export interface HandlerContext<Progress> {
  readonly progress: (update: Progress) => void;
  /** Aborts when the renderer cancels the request. */
  readonly signal: AbortSignal;
}

export interface Handler<Request, Reply, Progress> {
  /** No request reaches `handle` without passing this. */
  readonly schema: z.ZodType<Request>;
  /** The message of whatever this throws is shown to the judge. */
  handle(request: Request, context: HandlerContext<Progress>): Reply | Promise<Reply>;
}

export type Handlers<Channels> = {
  readonly [Name in keyof Channels]: Channels[Name] extends Channel<infer Request, infer Reply, infer Progress>
    ? Handler<Request, Reply, Progress>
    : never;
};

/** Errors cross as values, because Electron rewrites the message of a rejected call. */
export type Outcome = { readonly ok: true; readonly reply: unknown } | { readonly ok: false; readonly message: string };

/** All that the preload script gives the page. */
export interface Bridge {
  ask(id: number, name: string, request: unknown): Promise<Outcome>;
  cancel(id: number): void;
  onProgress(listener: (id: number, update: unknown) => void): void;
}
