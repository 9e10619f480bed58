import type { Route } from '../core/route';
import { linkRoutes } from './links';
import { passwordRoutes } from './password';
import { signInRoutes } from './sign-in';
import { signOutRoutes } from './sign-out';
import { signUpRoutes } from './sign-up';
import { socialRoutes } from './social';

export const securityRoutes: Route[] = [
  ...signInRoutes,
  ...signUpRoutes,
  ...linkRoutes,
  ...socialRoutes,
  ...passwordRoutes,
  ...signOutRoutes,
];
