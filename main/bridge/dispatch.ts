import type { Handler, HandlerContext } from './channel';

export type Dispatch = (name: unknown, request: unknown, context: HandlerContext<unknown>) => Promise<unknown>;

/** Finds a request's channel, and checks the request against its schema before handling it. */
export function dispatchTo(handlers: object): Dispatch {
  const byName = new Map<unknown, Handler<unknown, unknown, unknown>>(Object.entries(handlers));
  return async (name, request, context) => {
    const handler = byName.get(name);
    if (!handler) throw new Error(`There is no channel "${name}".`);
    const { data, error } = handler.schema.safeParse(request);
    if (error) {
      const faults = error.issues.map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '));
      throw new Error(`The request to ${name} is malformed. ${faults.join('; ')}`);
    }
    return handler.handle(data, context);
  };
}
