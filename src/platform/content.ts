import { open, readFile } from 'node:fs/promises';

export interface ContentOnDisk {
  path: string;
  /** In bytes. */
  length: number;
}

/** A file's bytes, in memory, or still on the disk where an upload has left them. */
export type Content = Buffer | ContentOnDisk;

export async function readContent(content: Content): Promise<Buffer> {
  return 'path' in content ? readFile(content.path) : content;
}

export async function readFirstBytes(content: Content, count: number): Promise<Buffer> {
  if (!('path' in content)) return content.subarray(0, count);
  const file = await open(content.path);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(count)).finally(() => file.close());
  return buffer.subarray(0, bytesRead);
}
