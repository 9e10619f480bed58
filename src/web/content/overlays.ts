import type { OverlayMessage } from '../../../views/content/OverlayMessages';
import { sha256 } from '../../platform/tokens';
import { type OverlaySeverity, listOverlays } from '../../shop/content';
import type { Tone } from '../../ui/tone';
import type { Visit } from '../core/visit';

const TONES: Record<OverlaySeverity, Tone> = {
  info: 'info',
  success: 'success',
  warn: 'warning',
  error: 'danger',
};

/** The messages of the visited page. No query runs until the content changes. */
export async function loadOverlays({ shop, language, path }: Visit): Promise<OverlayMessage[]> {
  return (await listOverlays(shop, language, path)).map((overlay) => ({
    text: overlay.text,
    tone: TONES[overlay.severity],
    plan: {
      key: `${overlay.id}-${sha256(overlay.text).slice(0, 6)}`,
      target: overlay.target,
      position: overlay.position,
      showDelay: overlay.show_delay,
      hideDelay: overlay.hide_delay,
      isInSequence: overlay.sequence,
    },
  }));
}
