import { buffer } from 'node:stream/consumers';
import { type DownloadRules, downloadPublic, isPublicAddress } from './public-web';

export { DownloadFailure } from './public-web';

const RULES: DownloadRules = {
  maxBytes: 15_000_000,
  timeoutMs: 20_000,
  maxRedirects: 3,
  isAllowed: isPublicAddress,
  headers: { accept: 'image/webp,image/jpeg,image/png,image/*;q=0.5' },
};

/** Fetches an address that a file named, and so is not trusted. */
export function downloadPicture(
  address: string,
  ownRules: Partial<DownloadRules> = {},
): Promise<Buffer> {
  return buffer(downloadPublic(address, { ...RULES, ...ownRules }));
}
