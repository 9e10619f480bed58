import type { Route } from '../../core/route';
import { parcelRoutes } from './parcel-routes';
import { queueRoutes } from './queue-routes';

export const adminDispatchRoutes: Route[] = [...queueRoutes, ...parcelRoutes];
