import type { Writable } from 'node:stream';
import express, { type Request, type RequestHandler, type Response } from 'express';
import multer from 'multer';
import { FORM_KEY, type FormValues } from '../../common/forms';
import { Refusal } from '../../common/refusal';
import { restoreFiles } from './kept-files';
import { joinListFields } from './list-fields';
import type { Route, UploadRule } from './route';
import { type Received, type UploadFolder, openUploadFolder } from './uploads';
import type { UploadedFile, Visit } from './visit';

const LARGEST_BODY = 100_000;
const MOST_FIELDS = 2000;
/** The boundaries and headers of all the parts. */
const MULTIPART_OVERHEAD = MOST_FIELDS * 150;

export function runMiddleware(
  middleware: RequestHandler,
  request: Request,
  response: Response,
): Promise<void> {
  return new Promise((resolve, reject) => {
    middleware(request, response, (error: unknown) => (error ? reject(error as Error) : resolve()));
  });
}

/** Multer bounds each field, but not their sum. */
function pipeAtMost(
  mostBytes: number,
  folder: UploadFolder,
): (request: Request, parser: Writable) => void {
  return (request, parser) => {
    let received = 0;
    request.pipe(parser);
    request.on('data', (chunk: Buffer) => {
      received += chunk.length;
      if (received - folder.droppedBytes <= mostBytes || parser.destroyed) return;
      parser.destroy(Object.assign(new Error('The body is too large'), { type: 'body.too.large' }));
    });
  };
}

function multipartReader(
  upload: UploadRule | undefined,
  fieldSize: number,
  storage: UploadFolder,
): RequestHandler {
  const fields = Object.entries(upload?.fields ?? {}).map(([name, maxCount]) => ({
    name,
    maxCount,
  }));
  const fileSize = upload?.maxBytes ?? 0;
  const fileBytes = fields.reduce((bytes, { maxCount }) => bytes + maxCount * fileSize, 0);
  const limits = {
    fieldSize,
    fields: MOST_FIELDS,
    // A field named `a[999999999]` would become a list of that length.
    fieldArrayIndexLimit: MOST_FIELDS,
    fieldNestingDepth: 1,
  };
  const streamHandler = pipeAtMost(fieldSize + fileBytes + MULTIPART_OVERHEAD, storage);
  // Without the charset `čaj.jpg` would arrive garbled.
  const options = { limits, storage, streamHandler, defParamCharset: 'utf8' };
  return multer(options).fields(fields);
}

const uploadFolders = new WeakMap<Request, UploadFolder>();

export function folderOf({ request, shop }: Visit, upload?: UploadRule): UploadFolder {
  const folder = uploadFolders.get(request) ?? openUploadFolder(shop.env, upload?.maxBytes ?? 0);
  uploadFolders.set(request, folder);
  return folder;
}

/** Call it when the route has done its work, in whatever way. */
export async function discardUploads({ request, shop }: Visit): Promise<void> {
  await uploadFolders
    .get(request)
    ?.discard()
    .catch((error: unknown) => shop.log.warn({ err: error }, 'could not remove an upload'));
}

function postedFiles(request: Request): UploadedFile[] {
  const files = Object.values(
    (request.files ?? {}) as Record<string, (Express.Multer.File & Received)[]>,
  );
  return files.flat().map((file) => ({
    field: file.fieldname,
    name: file.originalname,
    content: { path: file.path, length: file.size },
    digest: file.digest,
  }));
}

async function takeFiles(visit: Visit, upload: UploadRule): Promise<void> {
  const posted = postedFiles(visit.request);
  const large = posted.find(({ content }) => content.length > upload.maxBytes);
  visit.files = posted.filter(({ content }) => content.length <= upload.maxBytes);
  await restoreFiles(visit, upload, folderOf(visit, upload));
  if (!large) return;
  const fault = { key: upload.tooLarge, values: { name: large.name } };
  throw new Refusal(422, 'too_large', upload.tooLarge, { [large.field]: fault });
}

function explain(error: unknown): Refusal {
  const { code, type } = error as { code?: string; type?: string };
  const isTooLarge = code?.startsWith('LIMIT_FIELD') || /too\.(large|many)/.test(type ?? '');
  return isTooLarge
    ? new Refusal(413, 'too_large', 'errors.tooLarge')
    : new Refusal(400, 'unreadable', 'errors.unreadable');
}

/** Reads a form, JSON or multipart body into the visit. */
export function createBodyReader(
  route: Route,
): (visit: Visit, response: Response) => Promise<void> {
  const limit = route.maxBodyBytes ?? LARGEST_BODY;

  const keepRaw = (request: object, _response: unknown, rawBody: Buffer): void => {
    if (route.isCallback) Object.assign(request, { rawBody });
  };
  const asJson = express.json({ limit, verify: keepRaw });
  const asForm = express.urlencoded({
    limit,
    verify: keepRaw,
    extended: false,
    parameterLimit: MOST_FIELDS,
  });

  function chooseReader(visit: Visit): RequestHandler {
    const { request } = visit;
    if (!request.is('multipart')) return request.is('json') ? asJson : asForm;
    return multipartReader(route.upload, limit, folderOf(visit, route.upload));
  }

  return async (visit, response) => {
    const { request } = visit;
    try {
      await runMiddleware(chooseReader(visit), request, response);
    } catch (error) {
      throw explain(error);
    } finally {
      const { [FORM_KEY]: key, ...fields } = joinListFields((request.body ?? {}) as FormValues);
      visit.body = fields;
      visit.formKey = typeof key === 'string' ? key : undefined;
    }
    visit.rawBody = (request as { rawBody?: Buffer }).rawBody;
    const failure = uploadFolders.get(request)?.failure;
    if (failure) throw failure;
    if (route.upload) await takeFiles(visit, route.upload);
  };
}
