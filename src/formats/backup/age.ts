/** Encryption in the format of age-encryption.org, which the `age` program opens too. */

type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface KeyPair {
  /** Secret: it decrypts. */
  identity: string;
  /** It only encrypts. */
  recipient: string;
}

export interface Encryption {
  encrypt(plain: Bytes): Promise<AsyncIterable<Uint8Array>>;
  encryptedSize(plainBytes: number): number;
}

/** Read only as fast as it is used. */
function toWebStream(bytes: Bytes): ReadableStream<Uint8Array> {
  const chunks = (async function* () {
    yield* bytes;
  })();
  return new ReadableStream<Uint8Array>({
    async pull(controller) {
      const next = await chunks.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
    cancel: async () => void (await chunks.return()),
  });
}

export async function keyPairOf(identity: string): Promise<KeyPair> {
  const { identityToRecipient } = await import('age-encryption');
  return { identity, recipient: await identityToRecipient(identity) };
}

export async function generateKeyPair(): Promise<KeyPair> {
  const { generateX25519Identity } = await import('age-encryption');
  return keyPairOf(await generateX25519Identity());
}

export async function encryptionTo(recipient: string): Promise<Encryption> {
  const encrypter = new (await import('age-encryption')).Encrypter();
  encrypter.addRecipient(recipient);
  const sample = await encrypter.encrypt(toWebStream([]));
  return {
    encrypt: (plain) => encrypter.encrypt(toWebStream(plain)),
    encryptedSize: (plainBytes) => sample.size(plainBytes),
  };
}

/** Throws where the bytes were changed, cut short or made for another key. */
export async function* decrypt(identity: string, encrypted: Bytes): AsyncGenerator<Uint8Array> {
  const decrypter = new (await import('age-encryption')).Decrypter();
  decrypter.addIdentity(identity);
  yield* await decrypter.decrypt(toWebStream(encrypted));
}
