import type { ServerContext, Service } from "../definition/context.ts";

export type ProvidedService = readonly [Service, unknown];

/** For a program that embeds a server: use this value in place of opening the service. Its owner closes it. */
export function provide<Value>(service: Service<Value>, value: Value): ProvidedService {
  return [service, value];
}

export class Services {
  private readonly provided: Map<Service, unknown>;
  private readonly opened = new Map<Service, Promise<unknown>>();

  constructor(provided: readonly ProvidedService[]) {
    this.provided = new Map(provided);
  }

  async use<Value>(service: Service<Value>, context: ServerContext): Promise<Value> {
    if (this.provided.has(service)) return this.provided.get(service) as Value;
    let opening = this.opened.get(service);
    if (!opening) {
      opening = Promise.resolve().then(() => service.open(context));
      this.opened.set(service, opening);
      opening.catch(() => this.opened.delete(service));
    }
    return opening as Promise<Value>;
  }

  /** In the order of first use, which closes a service before those that it opened. */
  async close(report: (error: unknown) => void): Promise<void> {
    for (const [service, opening] of this.opened) {
      this.opened.delete(service);
      await opening.then((value) => service.close?.(value), ignore).catch(report);
    }
  }
}

function ignore(): void {}
