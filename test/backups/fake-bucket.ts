import { startFakeService } from '../support/fake-service';

const errorOf = (status, code) => ({ status, body: `<Error><Code>${code}</Code></Error>` });

/**
 * An S3 bucket in memory, named `zalohy`. It checks no signature. `trouble` gets each request, and
 * may return `[status, code]` to fail it.
 */
export async function startFakeBucket() {
  const objects = new Map();
  const service = await startFakeService(async (request) => {
    const { method, url, bytes } = request;
    const trouble = await bucket.trouble?.(request);
    if (trouble) return errorOf(...trouble);
    const [, name, ...parts] = url.pathname.split('/');
    const key = parts.join('/');
    if (name !== 'zalohy') return errorOf(404, 'NoSuchBucket');
    if (method === 'PUT') return objects.set(key, bytes) && {};
    if (method === 'DELETE') return (objects.delete(key), { status: 204 });
    if (key) return objects.has(key) ? { body: objects.get(key) } : errorOf(404, 'NoSuchKey');
    const listed = [...objects]
      .filter(([each]) => each.startsWith(url.searchParams.get('prefix') ?? ''))
      .map(([each, { length }]) => `<Contents><Key>${each}</Key><Size>${length}</Size></Contents>`);
    return { body: `<ListBucketResult>${listed.join('')}</ListBucketResult>` };
  });
  const bucket = {
    service,
    objects,
    trouble: undefined,
    url: `${service.url}/zalohy`,
    keys: (pattern) => [...objects.keys()].filter((key) => pattern.test(key)).sort(),
  };
  return bucket;
}
