/** The EU's notice must be shown unaltered (Regulation 2025/1960), so it is never encoded anew. */
import type { Picture } from '../../common/images';
import type { Language } from '../../common/markets';
import { sha256 } from '../../platform/tokens';
import type { Settings } from '../settings';
import type { Shop } from '../shop';

const FORMATS = ['png', 'jpeg', 'webp'];

/** Nothing if the file is not a whole picture of an accepted format. */
export async function storeArtwork({ files }: Shop, content: Buffer): Promise<Picture | undefined> {
  const sharp = (await import('sharp')).default;
  let picture: Picture;
  try {
    const image = sharp(content, { limitInputPixels: 50_000_000 });
    const { format, width, height } = await image.metadata();
    if (!FORMATS.includes(format)) return undefined;
    await image.resize(8).toBuffer();
    picture = { file: `${sha256(content).slice(0, 20)}.${format}`, width, height };
  } catch {
    return undefined;
  }
  await files.write(`guarantee/${picture.file}`, content);
  return picture;
}

export async function readArtwork({ files }: Shop, file: string): Promise<Buffer | undefined> {
  return /^[0-9a-f]{20}\.(png|jpeg|webp)$/.test(file) ? files.read(`guarantee/${file}`) : undefined;
}

export function artworkFor(settings: Settings, language: Language): Picture | undefined {
  return settings['guarantee.artwork'][language] ?? settings['guarantee.artwork'].sk;
}
