import type { ReactElement } from 'react';
import { hasOwnCode } from '../../src/common/own-code';
import Favorites from '../../islands/favorites/Favorites.island';
import VideoPlayer from '../../islands/catalog/video/VideoPlayer.island';
import type { Offer, ProductDetail } from '../../src/shop/catalog';
import type { Review, ReviewSummary } from '../../src/shop/reviews';
import type { PublicSeller } from '../../src/shop/sellers';
import { Badge } from '../../src/ui/Badge';
import { Breadcrumb, type Crumb } from '../../src/ui/Breadcrumb';
import { LinkButton } from '../../src/ui/Button';
import { Icon } from '../../src/ui/Icon';
import { Prose } from '../../src/ui/Prose';
import { useLocale } from '../../src/ui/locale';
import { ProductGrid } from './ProductGrid';
import { FavoriteButton } from '../favorites/FavoriteButton';
import { ReviewBoard } from '../reviews/ReviewBoard';
import { Stars } from '../reviews/Stars';
import { reviewsPath } from '../reviews/paths';
import { SellerBlock } from '../sellers/SellerBlock';
import { WatchdogDialog } from '../watchdog/WatchdogDialog';
import { BuyBox } from './BuyBox';
import { ProductFacts } from './ProductFacts';
import { ProductGallery } from './ProductGallery';
import { ShowMore } from './ShowMore';
import { Variants } from './Variants';

interface ProductPageProps {
  product: ProductDetail;
  seller?: PublicSeller;
  crumbs: Crumb[];
  summary: ReviewSummary;
  reviews: Review[];
  /** Of whoever is signed in. */
  email?: string;
}

function Heading({ product, summary }: ProductPageProps): ReactElement {
  const { t } = useLocale();
  const { offer, manufacturer, video } = product;
  return (
    <div className="stack tight">
      {offer.ribbons.length > 0 && (
        <p className="product-ribbons row">
          {offer.ribbons.map((ribbon) => (
            <Badge key={ribbon} tone="accent">
              {ribbon}
            </Badge>
          ))}
        </p>
      )}
      <h1>{offer.name}</h1>
      <p className="product-byline row muted">
        {summary.count > 0 && (
          <a href="#recenzie">
            <Stars rating={summary.average} /> {t('reviews.count', { count: summary.count })}
          </a>
        )}
        {video && (
          <a href="#video">
            <Icon name="play" /> {t('catalog.product.video.title')}
          </a>
        )}
        {manufacturer.name && <a href="#vyrobca">{manufacturer.name}</a>}
        {hasOwnCode(offer) && <span>{`${t('catalog.product.code')}: ${offer.code}`}</span>}
      </p>
    </div>
  );
}

function Overview(props: ProductPageProps): ReactElement {
  const { offer, pictures, description, shortDescription } = props.product;
  return (
    <div className="product-overview">
      <div className="gallery">
        <ProductGallery name={offer.name} pictures={pictures} />
        <Favorites>
          <FavoriteButton kind="product" id={offer.id} name={offer.name} />
        </Favorites>
      </div>
      <div className="stack">
        <Heading {...props} />
        {shortDescription && <p>{shortDescription}</p>}
        <BuyBox product={props.product} />
        {offer.type !== 'attachment' && !offer.isDiscontinued && (
          <WatchdogDialog offer={offer} email={props.email} />
        )}
        {description && (
          <ShowMore>
            <Prose html={description} />
          </ShowMore>
        )}
        {props.seller && <SellerBlock seller={props.seller} />}
      </div>
    </div>
  );
}

function Reviews({ product, summary, reviews }: ProductPageProps): ReactElement {
  const { t, href } = useLocale();
  return (
    <section id="recenzie" className="stack further-down">
      <div className="row between">
        <h2>{t('reviews.title')}</h2>
        <LinkButton
          size="small"
          icon="pencil"
          href={href(`/moje/recenzia?product=${product.offer.id}`)}
          rel="nofollow"
        >
          {t('reviews.writing.title')}
        </LinkButton>
      </div>
      <ReviewBoard summary={summary} reviews={reviews}>
        {summary.count > reviews.length && (
          <LinkButton href={href(reviewsPath(product.offer.id, 2))}>{t('reviews.more')}</LinkButton>
        )}
      </ReviewBoard>
    </section>
  );
}

function Related({ offers, title }: { offers: Offer[]; title: string }): ReactElement | null {
  if (offers.length === 0) return null;
  return (
    <section id="suvisiace" className="stack further-down">
      <h2>{title}</h2>
      <ProductGrid offers={offers} />
    </section>
  );
}

/** All that differs between variants. */
function ProductParts(props: ProductPageProps): ReactElement {
  const { product, crumbs } = props;
  const { offer, family } = product;
  return (
    <>
      <div className="stack" data-part={family ? 'overview' : undefined}>
        <Breadcrumb trail={crumbs} />
        <Overview {...props} />
      </div>
      {family && <Variants family={family} current={offer} />}
      <ProductFacts product={product} />
    </>
  );
}

/** Replaces the parts of a sibling's page. */
export function ProductFragment({
  address,
  title,
  ...props
}: ProductPageProps & { address: string; title: string }): ReactElement {
  return (
    <div
      data-listing=""
      data-address={address}
      data-title={title}
      data-video={props.product.video?.id}
    >
      <ProductParts {...props} />
    </div>
  );
}

export function ProductPage(props: ProductPageProps): ReactElement {
  const { t } = useLocale();
  const { offer, family, video, related } = props.product;
  const { isDiscontinued } = family?.parent ?? offer;
  const switching = family && { 'data-script': 'catalog/variants', 'data-video': video?.id };
  return (
    <div className="product-page container page stack loose" {...switching}>
      <ProductParts {...props} />
      {family && <p role="status" className="visually-hidden" tabIndex={-1} />}
      {isDiscontinued && (
        <Related offers={related} title={t('catalog.product.discontinued.instead')} />
      )}
      {video && (
        <section id="video" className="stack">
          <h2>{t('catalog.product.video.title')}</h2>
          <VideoPlayer
            videoId={video.id}
            title={offer.name}
            chapters={video.chapters}
            poster={offer.picture}
          />
        </section>
      )}
      <Reviews {...props} />
      {!isDiscontinued && <Related offers={related} title={t('catalog.product.related')} />}
    </div>
  );
}
