/** A stored picture. Its file name is a hash of its content, so it can be cached for ever. */
export interface Picture {
  file: string;
  width: number;
  height: number;
}

/** 384 and 720 are half and all of a phone's width at twice the density. */
export const IMAGE_WIDTHS = [96, 192, 320, 384, 480, 640, 720, 960, 1280, 2000] as const;
export type ImageWidth = (typeof IMAGE_WIDTHS)[number];

export const MEDIUM_WIDTH: ImageWidth = 480;

export function imagePath(file: string, width: ImageWidth): string {
  return `/data/image/${width}/${file}`;
}

/** The address of a product's picture in JSON answers. */
export function mediumImagePath(file: string): string {
  return `/data/product/image/medium/sk/${file}`;
}
