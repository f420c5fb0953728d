import { isIP } from 'node:net';
import { InputError } from '@sparsecf/core';
import type { RedisOptions } from 'ioredis';

export interface Address {
  /** The URL without its user and password. Messages show this and nothing else. */
  readonly shown: string;
  readonly options: Pick<RedisOptions, 'host' | 'port' | 'db' | 'username' | 'password' | 'tls'>;
}

const DEFAULT_PORT = 6379;

/** `password` serves if the URL has none. */
export function addressOf(given: unknown, password?: string): Address {
  try {
    const url = new URL(typeof given === 'string' ? given : '');
    const isPlain = /^\/?\d*$/.test(url.pathname) && !url.search && !url.hash;
    if (!/^rediss?:$/.test(url.protocol) || !url.hostname || !isPlain) throw new TypeError();
    const host = url.hostname.replace(/^\[|\]$/g, '');
    return {
      shown: `${url.protocol}//${url.host}${url.pathname}`,
      options: {
        host,
        port: Number(url.port || DEFAULT_PORT),
        db: Number(url.pathname.slice(1)),
        username: decodeURIComponent(url.username) || undefined,
        password: decodeURIComponent(url.password) || password || undefined,
        tls: url.protocol === 'rediss:' ? { servername: isIP(host) ? undefined : host } : undefined,
      },
    };
  } catch {
    // What was given is not shown, since there is no telling where its password is.
    throw new InputError(
      '--redis takes one URL, redis://[USER:PASSWORD@]HOST[:PORT][/DB] or rediss:// for TLS, with any of / ? # % in the password percent-encoded',
    );
  }
}
