import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { HOUR } from '../common/dates';
import { OperatorError } from '../common/refusal';
import { localUrl } from '../platform/environment';
import { startWorker } from '../platform/jobs';
import type { Platform } from '../platform/platform';
import { bringFilesToBucket } from '../shop/backups';
import { startWebhookSender } from '../shop/integrations';
import { createApp } from '../web/app';
import { createHttpServer } from '../web/core/http-server';
import { createPageRenderer } from '../web/core/page-renderer';
import { closeStreamFeed } from '../web/streams/feed';
import { jobRunner } from './jobs';
import { letYoungGenerationGrow } from './young-generation';

const GRACE_MS = 10_000;

async function listen(server: Server, { env }: Platform): Promise<void> {
  await once(server.listen(env.port, env.host), 'listening').catch(
    (error: NodeJS.ErrnoException) => {
      const cause = error.code === 'EADDRINUSE' ? 'the port is taken' : error.message;
      throw new OperatorError(
        `Cannot listen on ${env.host}:${env.port}: ${cause}. Set PORT or HOST.`,
      );
    },
  );
  const hasOwnAddress = env.baseUrl !== new URL(localUrl(env.host, env.port)).origin;
  if (!hasOwnAddress) env.baseUrl = localUrl(env.host, (server.address() as AddressInfo).port);
}

/** Lets the requests in hand finish, then cuts off whatever is still open. */
async function close(server: Server): Promise<void> {
  const closeIdle = setInterval(() => server.closeIdleConnections(), 50);
  const cutOff = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await once(server.close(), 'close');
  clearInterval(closeIdle);
  clearTimeout(cutOff);
}

/** Serves pages and runs jobs until the process is asked to stop. */
export async function serve(platform: Platform, onReady?: () => Promise<void>): Promise<void> {
  const copied = await bringFilesToBucket(platform);
  if (copied > 0) console.log(`Files copied from the data folder to the bucket: ${copied}.`);
  const stopSignal = Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')]);
  const server = createHttpServer(await createApp(platform, await createPageRenderer()));
  // Longer than a proxy keeps an idle connection, so that it never sends on one being closed.
  server.keepAliveTimeout = 125_000;
  // The largest import, 500 MB, arrives in this time at 0.6 Mbit/s. Headers still get one minute.
  server.requestTimeout = 2 * HOUR;
  await listen(server, platform);
  try {
    const worker = await startWorker(jobRunner(platform));
    const sender = startWebhookSender(platform);
    console.log(`The shop is open at ${platform.env.baseUrl}`);
    await onReady?.();
    letYoungGenerationGrow();
    await stopSignal;
    platform.log.info('stopping');
    await Promise.all([worker.stop(), sender.stop()]);
  } finally {
    closeStreamFeed(platform);
    await close(server);
  }
}
