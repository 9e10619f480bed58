import { fold } from '../../common/text';
import type { Shop } from '../shop';

/** The list is mostly English, and these are what a stranger would try first here. */
const LOCAL_WORDS = ['heslo', 'mojeheslo', 'qwertz', 'qwertzuiop', 'admin', 'eshop', 'jarmok'];

function lettersOf(text: string): string {
  return fold(text).replace(/\P{L}/gu, '');
}

/** The list is loaded on first use: a new password is rare, and it takes megabytes. */
async function isListed(password: string): Promise<boolean> {
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  return dictionary['passwords-common'].includes(password.normalize('NFKC').toLowerCase());
}

/** A leaked password, or an obvious word with only digits and signs added, such as `Heslo123!`. */
export async function isEasyToGuess({ settings }: Shop, password: string): Promise<boolean> {
  const obviousWords = [...LOCAL_WORDS, lettersOf(settings['shop.name'])].filter(Boolean);
  return obviousWords.includes(lettersOf(password)) || isListed(password);
}
