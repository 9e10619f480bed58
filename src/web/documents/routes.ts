import { PATHS } from '../../common/paths';
import { found } from '../../common/refusal';
import { transferOf, transferQrPng } from '../../shop/flows/documents';
import { orderByReference } from '../../shop/orders';
import { type Reply, download } from '../core/reply';
import { type Route, type RouteOptions, get } from '../core/route';
import type { Visit } from '../core/visit';

const DRAWN: RouteOptions = { access: 'public', limit: { times: 60, seconds: 60 } };

async function qrPicture({ shop, params }: Visit): Promise<Reply> {
  const transfer = found(transferOf(shop, await orderByReference(shop, params.reference)));
  const body = await transferQrPng(transfer);
  return download({ name: `qr-${transfer.symbol}.png`, type: 'image/png', body, isInline: true });
}

export const documentsRoutes: Route[] = [
  get(`${PATHS.tracker}/:reference/qr.png`, DRAWN, qrPicture),
];
