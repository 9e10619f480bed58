import { hash } from 'node:crypto';
import type { CookieOptions, RequestHandler, Response } from 'express';
import helmet from 'helmet';
import { THEME_SCRIPT } from '../../ui/theme';

/** Sources that one page needs beyond the shop's own, by directive. */
export type ExtraSources = Partial<Record<keyof typeof DIRECTIVES, string[]>>;

const DIRECTIVES = {
  'default-src': ["'self'"],
  'script-src': ["'self'", `'sha256-${hash('sha256', THEME_SCRIPT, 'base64')}'`],
  'style-src': ["'self'"],
  // The owner's accent colour, swatches and progress bars are custom properties in attributes.
  'style-src-attr': ["'unsafe-inline'"],
  'img-src': ["'self'", 'data:', 'blob:'],
  'connect-src': ["'self'"],
  'frame-src': ["'self'"],
  'form-action': ["'self'"],
  'object-src': ["'none'"],
  'base-uri': ["'none'"],
  'frame-ancestors': ["'self'"],
};

export function contentSecurityPolicy(...extras: (ExtraSources | undefined)[]): string {
  // Vite's development server writes scripts and styles into the page.
  if (process.env.NODE_ENV === 'development') return "frame-ancestors 'self'";
  return Object.entries(DIRECTIVES)
    .map(([name, sources]) => {
      const added = extras.flatMap((extra) => extra?.[name as keyof ExtraSources] ?? []);
      return [name, ...sources, ...added].join(' ');
    })
    .join('; ');
}

export function isSecureSite(baseUrl: string): boolean {
  return baseUrl.startsWith('https:');
}

export interface OwnCookie {
  name: string;
  options: Pick<CookieOptions, 'httpOnly' | 'sameSite' | 'secure'>;
}

/** The prefix keeps a subdomain or a plain connection from planting a cookie of that name. */
export function ownCookie(name: string, isSecure: boolean): OwnCookie {
  return {
    name: isSecure ? `__Host-${name}` : name,
    options: { httpOnly: true, sameSite: 'lax', secure: isSecure },
  };
}

/** The same, for an answer that has passed `securityHeaders`. */
export function cookieFor(response: Response | undefined, name: string): OwnCookie {
  return ownCookie(name, response?.locals.isSecure === true);
}

export function securityHeaders(baseUrl: string): RequestHandler[] {
  const isSecure = isSecureSite(baseUrl);
  const policy = contentSecurityPolicy();
  return [
    helmet({
      contentSecurityPolicy: false,
      // These four speak to Internet Explorer and Flash, or repeat what browsers do anyway.
      xDownloadOptions: false,
      xPermittedCrossDomainPolicies: false,
      xXssProtection: false,
      originAgentCluster: false,
      // Map tiles and the video player refuse a request that has no referrer at all.
      referrerPolicy: { policy: 'strict-origin-when-cross-origin' },
      strictTransportSecurity: isSecure && { includeSubDomains: false },
    }),
    (_request, response, next) => {
      response.setHeader('Content-Security-Policy', policy);
      response.locals.isSecure = isSecure;
      next();
    },
  ];
}
