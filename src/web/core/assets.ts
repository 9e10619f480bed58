import path from 'node:path';
import express, { type RequestHandler } from 'express';
import { packageFile } from '../../platform/package-root';
import { encodingOf } from './send';

const SUFFIXES = { br: '.br', gzip: '.gz', identity: '' };

/** `scripts/build.js` compresses these beforehand. */
const chooseCompressed: RequestHandler = (request, _response, next) => {
  if (/\.(m?js|css|svg)$/.test(request.path))
    request.url = request.path + SUFFIXES[encodingOf(request)];
  next();
};

/** Serves the build's files. Their names hold a hash, so browsers keep them for ever. */
export function builtAssets(): RequestHandler[] {
  const files = express.static(packageFile('dist/client/assets'), {
    maxAge: '1y',
    immutable: true,
    etag: false,
    lastModified: false,
    acceptRanges: false,
    redirect: false,
    setHeaders(response, file) {
      response.vary('Accept-Encoding').set('X-Content-Type-Options', 'nosniff');
      const { name, ext } = path.parse(file);
      const encoding = encodingOf(response.req);
      if (ext === SUFFIXES[encoding]) response.type(name).set('Content-Encoding', encoding);
    },
  });
  return [chooseCompressed, files, (_request, response) => void response.sendStatus(404)];
}
