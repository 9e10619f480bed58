import { IncomingMessage, type Server, ServerResponse, createServer } from 'node:http';
import type { Express, Request, Response } from 'express';

/**
 * A server whose requests and responses are born with Express's prototypes. Otherwise Express swaps
 * them on every request, after which V8 runs all of Node's HTTP code on its slow path.
 */
export function createHttpServer(app: Express): Server {
  class AppRequest extends IncomingMessage {}
  class AppResponse extends ServerResponse<AppRequest> {}
  app.request = Object.setPrototypeOf(AppRequest.prototype, app.request) as Request;
  app.response = Object.setPrototypeOf(AppResponse.prototype, app.response) as Response;
  return createServer({ IncomingMessage: AppRequest, ServerResponse: AppResponse }, app);
}
