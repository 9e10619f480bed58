import { hash, randomBytes, timingSafeEqual } from 'node:crypto';

/** 128 random bits in hexadecimal, which is also the form that the log blanks out. */
export function randomToken(): string {
  return randomBytes(16).toString('hex');
}

export function sha256(content: string | Buffer): string {
  return hash('sha256', content, 'hex');
}

export function isSameSecret(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(a)), Buffer.from(sha256(b)));
}
