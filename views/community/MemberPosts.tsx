import type { ReactElement } from 'react';
import { formatDate } from '../../src/common/dates';
import { withQuery } from '../../src/common/paths';
import type { MemberFile, MemberPost } from '../../src/shop/community';
import { EmptyState } from '../../src/ui/EmptyState';
import { Icon } from '../../src/ui/Icon';
import { PagedList } from '../../src/ui/PagedList';
import { Pager } from '../../src/ui/Pager';
import { Prose } from '../../src/ui/Prose';
import { useLocale } from '../../src/ui/locale';

const PATH = '/moje/raketak';

function PostFile({ file }: { file: MemberFile }): ReactElement {
  const { href, language } = useLocale();
  const { token, name, bytes, width, height } = file;
  const address = href(`${PATH}/subory/${token}`);
  if (width && height) {
    const alt = name.replace(/\.webp$/, '');
    return <img src={address} alt={alt} width={width} height={height} loading="lazy" />;
  }
  return (
    <p className="row">
      <Icon name="download" />
      <a href={address}>{name}</a>
      <small className="muted">{Math.ceil(bytes / 1000).toLocaleString(language)} kB</small>
    </p>
  );
}

export function MemberPosts(props: {
  posts: MemberPost[];
  page: number;
  pageCount: number;
}): ReactElement {
  const { t, href } = useLocale();
  const { posts, ...paging } = props;
  return (
    <PagedList id="prispevky">
      {posts.length === 0 && (
        <EmptyState
          icon="rocket"
          title={t('community.posts.empty')}
          text={t('community.posts.about')}
        />
      )}
      {posts.length > 0 && <p className="muted">{t('community.posts.about')}</p>}
      {posts.map((post) => (
        <article key={post.id} className="card stack community">
          <header>
            <h2>{post.name}</h2>
            {post.published_at && <small className="muted">{formatDate(post.published_at)}</small>}
          </header>
          {post.html && <Prose html={post.html} />}
          {post.files.map((file) => (
            <PostFile key={file.token} file={file} />
          ))}
        </article>
      ))}
      <Pager {...paging} hrefOf={(page) => href(withQuery(PATH, { page }))} />
    </PagedList>
  );
}
