import type { Letter, Letterhead } from '../common/letters';
import type { Environment } from './environment';
import { writeMailFile } from './mail-files';

export type RenderLetter = (letter: Letter, from: Letterhead) => { html: string; text: string };

export interface Mailer {
  /** Talks to the mail server, so never in a transaction. Without a server it writes a file. */
  send(letter: Letter, from: Letterhead, smtpUrl: string | undefined): Promise<void>;
}

const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

/** Staff read this among the failed jobs, where a bare "Timeout" would tell them nothing. */
function explainFailure(cause: Error & { responseCode?: number }): never {
  const summary = cause.responseCode ? 'refused the mail' : 'cannot be reached';
  throw new Error(`The mail server ${summary}: ${cause.message}`, { cause });
}

/** Connects and signs in, and sends nothing. Gives the mail library's code of a failure. */
export async function tryMailServer(smtpUrl: string): Promise<string | undefined> {
  const { createTransport } = (await import('nodemailer')).default;
  try {
    await createTransport({ url: smtpUrl, ...TIMEOUTS, socketTimeout: 10_000 }).verify();
    return undefined;
  } catch (error) {
    const { code = 'ECONNECTION', message } = error as NodeJS.ErrnoException;
    return /ssl|tls|certificate/i.test(message) && code === 'ESOCKET' ? 'ETLS' : code;
  }
}

function unsubscribeHeaders({ unsubscribeUrl }: Letter): Record<string, string> {
  if (!unsubscribeUrl) return {};
  return {
    'List-Unsubscribe': `<${unsubscribeUrl}>`,
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  };
}

export function createMailer(env: Environment, renderLetter: RenderLetter): Mailer {
  return {
    async send(letter, from, smtpUrl) {
      const { createTransport } = (await import('nodemailer')).default;
      const message = {
        from: { name: from.name, address: from.email },
        replyTo: letter.replyTo ? { name: '', address: letter.replyTo } : from.replyTo,
        to: { name: '', address: letter.to },
        subject: letter.subject,
        attachments: letter.attachments,
        headers: unsubscribeHeaders(letter),
        ...renderLetter(letter, from),
      };
      if (smtpUrl) {
        await createTransport({ url: smtpUrl, ...TIMEOUTS })
          .sendMail(message)
          .catch(explainFailure);
        return;
      }
      const built = await createTransport({ streamTransport: true, buffer: true }).sendMail(
        message,
      );
      await writeMailFile(env.dataDir, built.message as Buffer);
    },
  };
}
