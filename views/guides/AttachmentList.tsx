import type { ReactElement } from 'react';
import { attachmentPath } from '../../src/common/guide-addresses';
import type { Attachment } from '../../src/shop/guides';
import { LinkButton } from '../../src/ui/Button';
import { EmptyState } from '../../src/ui/EmptyState';
import { Icon } from '../../src/ui/Icon';
import { Image } from '../../src/ui/Image';
import { useLocale } from '../../src/ui/locale';

/** Such as `PDF · 1,2 MB`. */
export function describeFile({ fileName, size }: Attachment, language: string): string {
  const extension = /\.(\w{1,5})$/.exec(fileName)?.[1]?.toUpperCase();
  const megabytes = (size / 1e6).toLocaleString(language, { maximumFractionDigits: 1 });
  const sizeText = size < 1e6 ? `${Math.ceil(size / 1000)} kB` : `${megabytes} MB`;
  return extension ? `${extension} · ${sizeText}` : sizeText;
}

interface AttachmentListProps {
  attachments: Attachment[];
  /** For downloads that something other than an account opens, such as a guest's order. */
  pathOf?: (id: number) => string;
}

export function AttachmentList({
  attachments,
  pathOf = attachmentPath,
}: AttachmentListProps): ReactElement {
  const { t, href, language } = useLocale();
  if (attachments.length === 0) {
    return <EmptyState icon="file-text" title={t('guides.attachments.empty')} />;
  }
  return (
    <ul className="guide-lines bare-list stack">
      {attachments.map((attachment) => (
        <li key={attachment.id}>
          {attachment.picture ? (
            <Image picture={attachment.picture} alt="" width={56} className="thumb" />
          ) : (
            <span className="picture no-picture thumb">
              <Icon name="file-text" />
            </span>
          )}
          <div>
            <p>{attachment.name}</p>
            <small className="muted">{describeFile(attachment, language)}</small>
          </div>
          <LinkButton
            icon="download"
            label={`${t('guides.attachments.download')}: ${attachment.name}`}
            href={href(pathOf(attachment.id))}
            rel="nofollow"
          />
        </li>
      ))}
    </ul>
  );
}
