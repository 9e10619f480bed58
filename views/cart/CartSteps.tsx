import type { ReactElement, ReactNode } from 'react';
import { PATHS } from '../../src/common/paths';
import { Alert } from '../../src/ui/Alert';
import { useLocale } from '../../src/ui/locale';

const STEPS = [
  { name: 'basket', path: PATHS.cart },
  { name: 'shipping', path: PATHS.cartShipping },
  { name: 'details', path: PATHS.cartDetails },
];

/** The frame of the three steps. Those behind the current one are links. */
export function CartSteps({
  current,
  children,
}: {
  current: 1 | 2 | 3;
  children: ReactNode;
}): ReactElement {
  const { t, href } = useLocale();
  return (
    <div className="container page stack" data-script={`cart/${STEPS[current - 1]?.name}`}>
      <nav aria-label={t('cart.steps.label')}>
        <ol className="steps bare-list">
          {STEPS.map(({ name, path }, index) => {
            const title = <span>{t(`cart.steps.${name}`)}</span>;
            return (
              <li key={name} aria-current={index + 1 === current ? 'step' : undefined}>
                {index + 1 < current ? <a href={href(path)}>{title}</a> : <div>{title}</div>}
              </li>
            );
          })}
        </ol>
      </nav>
      <h1 className="visually-hidden">
        {t(current === 1 ? 'cart.title' : `cart.steps.${STEPS[current - 1]?.name}`)}
      </h1>
      {children}
    </div>
  );
}

/** Browsers fetch ahead only what a link names, and going on is a button. */
export function NextStep({ path, isOpen }: { path: string; isOpen: boolean }): ReactElement {
  const { href } = useLocale();
  return (
    <a
      className="visually-hidden"
      href={href(path)}
      tabIndex={-1}
      aria-hidden="true"
      data-next-step={isOpen ? 'open' : 'closed'}
    />
  );
}

export function CartMessages({ messages }: { messages: string[] }): ReactNode {
  return messages.map((message) => (
    <Alert key={message} tone="warning">
      {message}
    </Alert>
  ));
}
