import type { ReactElement } from 'react';
import { IMAGE_WIDTHS, type Picture, imagePath } from '../common/images';
import { Icon } from './Icon';
import { classes } from './classes';

interface ImageProps {
  picture: Picture | null | undefined;
  alt: string;
  /** The widest that it is ever shown, in CSS pixels. */
  width: number;
  /** The `sizes` attribute, if it is narrower than `width` on small screens. */
  sizes?: string;
  /** For what shows without scrolling. */
  isEager?: boolean;
  /** A later slide of a strip, which a browser would take for visible and fetch first. */
  isAside?: boolean;
  className?: string;
}

/** A stored picture in responsive sizes, or a placeholder of the same shape when there is none. */
export function Image({
  picture,
  alt,
  width,
  sizes,
  isEager,
  isAside,
  className,
}: ImageProps): ReactElement {
  if (!picture) {
    return (
      <span className={classes('picture no-picture', className)}>
        <Icon name="image" />
      </span>
    );
  }
  const widest = IMAGE_WIDTHS.find((size) => size >= Math.min(width * 2, picture.width)) ?? 2000;
  const widths = IMAGE_WIDTHS.filter((size) => size <= widest).slice(-4);
  const lazyPriority = isAside ? 'low' : undefined;
  return (
    <img
      className={classes('picture', className)}
      src={imagePath(picture.file, widths.find((size) => size >= width) ?? widest)}
      srcSet={widths.map((size) => `${imagePath(picture.file, size)} ${size}w`).join()}
      sizes={sizes ?? `${width}px`}
      width={picture.width}
      height={picture.height}
      alt={alt}
      loading={isEager ? undefined : 'lazy'}
      fetchPriority={isEager ? 'high' : lazyPriority}
    />
  );
}
