/** The EU's notice must be shown unaltered (Regulation 2025/1960), so it is never encoded anew. */
import type { Picture } from '../../common/images';
import type { Language } from '../../common/markets';
import type { Content } from '../../platform/content';
import { storeUnalteredImage } from '../../platform/images';
import type { Settings } from '../settings';
import type { Shop } from '../shop';

export function storeArtwork({ files }: Shop, content: Content): Promise<Picture> {
  return storeUnalteredImage(files, 'guarantee', content);
}

export async function readArtwork({ files }: Shop, file: string): Promise<Buffer | undefined> {
  return /^[0-9a-f]{20}\.(png|jpeg|webp)$/.test(file) ? files.read(`guarantee/${file}`) : undefined;
}

export function artworkFor(settings: Settings, language: Language): Picture | undefined {
  return settings['guarantee.artwork'][language] ?? settings['guarantee.artwork'].sk;
}
