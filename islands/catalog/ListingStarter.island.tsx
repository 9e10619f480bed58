import { useEffect } from 'react';
import { island } from '../core/island';
import { startListing } from './listing';

/** Acts unasked, because a remembered layout and a filter in the hash are known only here. */
function ListingStarter(): null {
  useEffect(startListing, []);
  return null;
}

export default island(ListingStarter, { name: 'catalog/ListingStarter', wake: 'idle' });
