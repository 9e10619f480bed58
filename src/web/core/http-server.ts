import { IncomingMessage, type Server, ServerResponse, createServer } from 'node:http';
import type { Express, Request, Response } from 'express';
import { MINUTE } from '../../common/dates';

/** Only while the body is coming: the answer may take longer. */
function dropWhenStalled(
  request: IncomingMessage,
  response: ServerResponse,
  silence: number,
): void {
  response.setTimeout(silence, () => {
    if (!request.complete) request.destroy();
  });
}

/**
 * A server whose requests and responses are born with Express's prototypes. Otherwise Express swaps
 * them on every request, after which V8 runs all of Node's HTTP code on its slow path.
 */
export function createHttpServer(app: Express, longestSilence = MINUTE): Server {
  class AppRequest extends IncomingMessage {}
  class AppResponse extends ServerResponse<AppRequest> {}
  app.request = Object.setPrototypeOf(AppRequest.prototype, app.request) as Request;
  app.response = Object.setPrototypeOf(AppResponse.prototype, app.response) as Response;
  const classes = { IncomingMessage: AppRequest, ServerResponse: AppResponse };
  return createServer(classes, (request, response) => {
    const { 'content-length': length, 'transfer-encoding': encoding } = request.headers;
    if (length ?? encoding) dropWhenStalled(request, response, longestSilence);
    app(request, response);
  });
}
