import { randomUUID } from 'node:crypto';
import type { Request, RequestHandler } from 'express';
import type { Platform } from '../../platform/platform';

const HEADER = 'X-Request-Id';
const PLAIN_ID = /^[\w-]{8,64}$/;

/** What a log line says of a request. Never its address, which may hold a reference or a token. */
export function describeRequest(request: Request): object {
  const route = (request.route as { path?: string } | undefined)?.path;
  return { request: requestIdOf(request), method: request.method, route };
}

export function requestIdOf(request: Request): string {
  return String(request.res?.getHeader(HEADER));
}

/** Names each request in its answer and in the log. A trusted proxy's own id is kept. */
export function requestIds({ log }: Platform): RequestHandler {
  const logsAll = log.isLevelEnabled('debug');
  return (request, response, next) => {
    const isFromProxy = request.ips.length > 0;
    const given = (isFromProxy && request.get(HEADER)) || '';
    response.setHeader(HEADER, PLAIN_ID.test(given) ? given : randomUUID());
    if (logsAll) {
      const started = performance.now();
      response.once('close', () => {
        const ms = Math.round(performance.now() - started);
        log.debug({ ...describeRequest(request), status: response.statusCode, ms }, 'answered');
      });
    }
    next();
  };
}
