import { useEffect } from 'react';
import { useLocale } from '../../src/ui/locale';
import { call, showFailure } from '../core/api';
import { island } from '../core/island';

const REDIRECT_AFTER = 3000;

/** A browser that blocks storage has none to clear. */
function openStores(): Storage[] {
  try {
    return [localStorage, sessionStorage];
  } catch {
    return [];
  }
}

async function cleanUp(home: string): Promise<void> {
  const stores = openStores();
  await call('/api/clear', { ...stores[0] }).catch(showFailure);
  for (const store of stores) store.clear();
  setTimeout(() => location.replace(home), REDIRECT_AFTER);
}

function Cleanup(): null {
  const home = useLocale().href('/');
  useEffect(() => void cleanUp(home), [home]);
  return null;
}

export default island(Cleanup, { name: 'sign-in/Cleanup', wake: 'idle' });
